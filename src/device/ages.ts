import { type EventOf, readEvent, type StoredEvent } from '../events/event.ts';
import type { Clock } from '../sync/clock.ts';
import { CLOCK_TOLERANCE, LONGEST_PLAIN_GAP } from '../time/time.ts';
import { eventsOlderThan, queryEvents } from './record.ts';

type Move = EventOf<'clock_changed'>;

/**
 * When an event happened by today's clock. A clock is always seen going back, but its going forward can pass for sleep, so
 * the date after any of the moves may be the true one. This gives the latest that is possible, which deletes least.
 */
function timeOf(event: StoredEvent, { leap, setBackBy, misdated }: Clock, moves: Move[], now: number): number {
  const arrival = misdated?.find(({ id }) => id === event.id);
  const { at, seq } = arrival ?? event;
  const since = arrival || event.origin === 'device' ? moves.filter((move) => move.seq > seq) : [];
  const dates = [event.at, at];
  let moved = at;
  for (const { shift } of since) {
    moved += shift;
    dates.push(moved);
  }
  // Today's clock may be the wrong one, by as much as it was set back and any sleep that hid some of that.
  const ifSlow = setBackBy
    ? dates.map((date) => date - setBackBy).filter((date) => date <= now + LONGEST_PLAIN_GAP)
    : [];
  const time = Math.max(moved, ...dates.filter((date) => date <= now), ...ifSlow);
  return leap && time < leap.at ? time + leap.by : time;
}

async function readMoves(): Promise<Move[]> {
  const stored = await queryEvents({ types: ['clock_changed'] });
  return stored
    .map(readEvent)
    .filter((event) => event.type === 'clock_changed')
    .sort((a, b) => a.seq - b.seq);
}

/** Gives the true time of an event that was stamped too early, by a clock that has since been put right. */
export async function corrections(): Promise<(event: StoredEvent) => number | undefined> {
  const [moves, now] = [await readMoves(), Date.now()];
  return (event) => {
    const time = timeOf(event, {}, moves, now);
    return time - event.at > CLOCK_TOLERANCE ? time : undefined;
  };
}

/** The events that happened before `cutoff`, whatever a wrong clock on either end stamped them with. */
export async function eventsBefore(cutoff: number, clock: Clock = {}, now: number): Promise<StoredEvent[]> {
  const moves = await readMoves();
  const suspects = [...(await eventsOlderThan(cutoff)), ...(await queryEvents({ from: now }))];
  return suspects.filter((event) => timeOf(event, clock, moves, now) < cutoff);
}
