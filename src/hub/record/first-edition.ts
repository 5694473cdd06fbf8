import {
  type Changes,
  changesBetween,
  isEmpty,
  narrowings,
  stillToMake,
  withChanges,
} from '../../agreement/changes.ts';
import { type EventBody, type EventOf, type RecordEvent, readEvent } from '../../events/event.ts';
import type { Status } from '../../events/status.ts';
import type { Database } from '../store/tables.ts';
import { storedEvent } from './record.ts';

// An extension of the first edition keeps a proposal as a copy of all the terms. It holds one for each side, and a yes
// adopts that copy whole and drops the other. The hub makes up for that, so that a family still deals in changes.

/** The child's copy differs from today's terms in whatever a parent has narrowed since, which the child never asked for. */
export function withChildsOwnChanges(status: Status, before: Status | null): Status {
  const proposals = status.proposals.map((open) => {
    const first = before?.proposals.find(({ id, by }) => id === open.id && by.side === 'child');
    return first ? { ...open, changes: stillToMake(status.terms, first.changes) } : open;
  });
  return { ...status, proposals: proposals.filter(({ changes }) => !isEmpty(changes)) };
}

/** The terms with all that parents have asked for or said yes to, and haven't withdrawn. */
function wantedTerms({ terms, proposals }: Status, requests: EventBody[]): Status['terms'] {
  let asked: Changes[] = proposals.filter(({ by }) => by.side === 'parent').map(({ changes }) => changes);
  for (const event of requests) {
    if (event.type === 'proposal') asked.push(event.changes ?? {});
    if (event.type === 'proposal_withdrawn') asked = asked.map((changes) => narrowings(terms, changes));
    if (event.type === 'proposal_answered' && event.accepted) {
      asked.push(proposals.find(({ id }) => id === event.proposal)?.changes ?? {});
    }
  }
  return asked.reduce(withChanges, terms);
}

async function childsCopy(
  db: Database,
  deviceId: string,
  id: string,
): Promise<EventOf<'proposal'>['terms'] | undefined> {
  const row = await db
    .selectFrom('events')
    .select('body')
    .where('device_id', '=', deviceId)
    .where('id', '=', id)
    .executeTakeFirst();
  const event = row && readEvent(storedEvent(row));
  return event?.type === 'proposal' ? event.terms : undefined;
}

/**
 * What to send for a parent's request. A proposal carries the earlier ones too. A yes is followed by a proposal that
 * puts back what it would undo, and names the same proposal so that the two are withdrawn together.
 */
export async function forFirstEdition(
  db: Database,
  deviceId: string,
  body: EventBody,
  { status, waiting }: { status: Status; waiting: RecordEvent[] },
): Promise<[EventBody, (EventBody & { proposal: string })?]> {
  const terms = wantedTerms(status, [...waiting, body]);
  if (body.type === 'proposal') return [{ ...body, terms }];
  if (body.type !== 'proposal_answered' || !body.accepted) return [body];

  const copy = await childsCopy(db, deviceId, body.proposal);
  const before = { ...status.terms, ...copy };
  const changes = changesBetween(before, terms);
  if (copy && isEmpty(changes)) return [body];
  return [body, { type: 'proposal', by: body.by, proposal: body.proposal, changes, before, terms }];
}
