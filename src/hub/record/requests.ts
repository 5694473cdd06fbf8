import { type Changes, narrowings, withChanges } from '../../agreement/changes.ts';
import type { Action } from '../../events/actions.ts';
import { type EventBody, type RecordEvent, readEvent, type StoredEvent } from '../../events/event.ts';
import { signed } from '../../events/stamp.ts';
import type { Status } from '../../events/status.ts';
import { agreementText } from '../../messages/agreement.ts';
import { hubText } from '../../messages/hub.ts';
import type { WaitingRequest } from '../../protocol/dashboard.ts';
import { Problem } from '../../protocol/problem.ts';
import { checkAction } from '../../protocol/requests.ts';
import type { Parent } from '../../schema/fields.ts';
import { requirePaired } from '../accounts/devices.ts';
import { change, type Hub } from '../hub.ts';
import type { Database } from '../store/tables.ts';
import { addHubEvent, noteRevision, storedEvent, undelivered } from './record.ts';

/** What parents have asked that the device hasn't acknowledged, oldest first. */
export async function waitingRequests(db: Database, deviceId: string): Promise<WaitingRequest[]> {
  const rows = await undelivered(db, deviceId).select(['body', 'sent']).where('type', '!=', 'looked').execute();
  return rows
    .map((row) => ({ event: storedEvent(row), sent: row.sent === 1 }))
    .filter(({ event }) => 'by' in event || event.type === 'parent_asked');
}

function checkAnswer(proposal: string, { proposals }: Status, waiting: RecordEvent[]): void {
  if (!proposals.some(({ id }) => id === proposal)) throw new Problem('conflict', agreementText.notWaiting());
  const earlier = waiting.find((event) => event.type === 'proposal_answered' && event.proposal === proposal);
  if (earlier && 'by' in earlier) throw new Problem('conflict', hubText.alreadyAnswered({ name: earlier.by.name }));
}

/** A first-edition extension takes whole terms, in place of the parents' last proposal. So these carry the earlier ones too. */
function forFirstEdition(body: EventBody, { terms, proposals }: Status, waiting: RecordEvent[]): EventBody {
  if (body.type !== 'proposal') return body;
  let earlier: Changes[] = proposals.filter(({ by }) => by.side === 'parent').map(({ changes }) => changes);
  for (const event of waiting) {
    if (event.type === 'proposal') earlier.push(event.changes ?? {});
    if (event.type === 'proposal_withdrawn') earlier = earlier.map((changes) => narrowings(terms, changes));
  }
  return { ...body, terms: [...earlier, body.changes ?? {}].reduce(withChanges, terms) };
}

export function request(hub: Hub, deviceId: string, parent: Parent, action: Action): Promise<StoredEvent> {
  return change(hub, async (db) => {
    const status = await requirePaired(db, deviceId);
    const waiting = (await waitingRequests(db, deviceId)).map(({ event }) => readEvent(event));
    checkAction(action, { side: 'parent', status, edition: status.edition, now: hub.now() });
    if (action.type === 'proposal_answered') checkAnswer(action.proposal, status, waiting);
    const body = signed(action, { side: 'parent', name: parent.name }, status.terms);
    return addHubEvent(db, deviceId, status.edition ? body : forFirstEdition(body, status, waiting), hub.now());
  });
}

/** A request that never left the hub has done nothing and been seen by no child, so it goes without trace. */
export function withdrawRequest(hub: Hub, deviceId: string, eventId: string): Promise<void> {
  return change(hub, async (db) => {
    const { edition } = await requirePaired(db, deviceId);
    const waiting = await waitingRequests(db, deviceId);
    const [found, ...later] = waiting.slice(waiting.findIndex(({ event }) => event.id === eventId));
    if (found?.event.id !== eventId || found.sent) throw new Problem('conflict', hubText.alreadySent());
    if (!edition && found.event.type === 'proposal' && later.some(({ event }) => event.type === 'proposal')) {
      throw new Problem('conflict', hubText.withdrawLaterFirst());
    }
    await db.deleteFrom('events').where('device_id', '=', deviceId).where('id', '=', eventId).execute();
    await noteRevision(db, deviceId);
  });
}
