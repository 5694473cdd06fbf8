import { SIDES, type Side } from '../schema/fields.ts';
import { CLOCK_TOLERANCE, DAY, HOUR } from '../time/time.ts';
import type { EventOf } from './event.ts';
import { type Ledger, record, withMemory, withStatus } from './ledger.ts';
import type { Status } from './status.ts';

const QUIET_SPANS = { hour: HOUR, day: DAY };
const USES_BEFORE_SUGGESTION = 3;

function withQuiet(ledger: Ledger, side: Side, quiet: Status['quiet'][Side]): Ledger {
  return withStatus(ledger, { quiet: { ...ledger.status.quiet, [side]: quiet } });
}

export function isSilenced({ status, memory }: Ledger, side: Side): boolean {
  return status.quiet[side] !== null || memory.here.markedBy !== undefined;
}

export function setQuiet(ledger: Ledger, { by, lasting, notice, at }: EventOf<'quiet_requested'>, now: number): Ledger {
  const { here } = ledger.memory;
  const isHere = here.notices.includes(notice);
  if (lasting === 'network' && !isHere) return record(ledger, { type: 'network_not_found' }, now);

  const quietUses = here.quietUses + Number(isHere);
  const suggest = isHere && quietUses >= USES_BEFORE_SUGGESTION && here.markedBy === undefined;
  const counted = withStatus(
    withMemory(ledger, { here: { ...here, quietUses } }),
    suggest ? { oftenQuiet: notice } : {},
  );
  const until = lasting === 'network' ? null : Math.min(at, now) + QUIET_SPANS[lasting];
  const quiet = withQuiet(counted, by.side, { by: by.name, lasting, until });
  return record(quiet, { type: 'quiet_set', side: by.side, lasting }, now);
}

export function clearQuiet(ledger: Ledger, side: Side, why: EventOf<'quiet_cleared'>['why'], at: number): Ledger {
  if (!ledger.status.quiet[side]) return ledger;
  return record(withQuiet(ledger, side, null), { type: 'quiet_cleared', side, why }, at);
}

export function endQuietOnNetwork(ledger: Ledger, now: number): Ledger {
  return SIDES.filter((side) => ledger.status.quiet[side]?.lasting === 'network').reduce(
    (next, side) => clearQuiet(next, side, 'moved', now),
    ledger,
  );
}

/** Follows a clock that has been set. */
export function shiftQuiet(ledger: Ledger, by: number): Ledger {
  return SIDES.reduce((next, side) => {
    const quiet = next.status.quiet[side];
    return quiet?.until ? withQuiet(next, side, { ...quiet, until: quiet.until + by }) : next;
  }, ledger);
}

export function settleQuiet(ledger: Ledger, now: number): Ledger {
  return SIDES.reduce((next, side) => {
    const until = next.status.quiet[side]?.until;
    // The first edition stored a quiet as it was, however wrong the clock.
    const isOver = until && (until <= now || until > now + DAY + CLOCK_TOLERANCE);
    return isOver ? clearQuiet(next, side, 'time_up', Math.min(until, now)) : next;
  }, ledger);
}
