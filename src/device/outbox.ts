import type { StoredEvent } from '../events/event.ts';
import { laneOf } from '../events/traits.ts';
import { type Owed, SYNC_LIMITS, type Upload } from '../protocol/sync.ts';
import type { Waiting } from '../sync/letter.ts';
import { LEAST_BATCH_BYTES, sizeOf } from '../sync/pace.ts';
import type { Batch } from '../sync/request.ts';
import { corrections } from './ages.ts';
import { database, type OutboxRow, type Write } from './database.ts';

/** Lanes are sent in this order, apart from the last, which waits for a newer hub. */
export const LANES = { urgent: 0, routine: 0.5, screenshots: 1, refused: 2 };

const upTo = (lane: number): IDBKeyRange => IDBKeyRange.upperBound([lane, Infinity]);
const only = (lane: number): IDBKeyRange => IDBKeyRange.bound([lane], [lane, Infinity]);

/** What comes again isn't news, so it goes after notices, and never to a phone or in a letter. */
const ownLane = ({ type }: StoredEvent, again = false): number =>
  Math.max(LANES[laneOf(type)], again ? LANES.routine : 0);

export const enqueue =
  (events: StoredEvent[]): Write =>
  (transaction) =>
    Promise.all(
      events.map((event) =>
        transaction.objectStore('outbox').put({ id: event.id, seq: event.seq, lane: ownLane(event) }),
      ),
    );

export const dequeue =
  (ids: string[]): Write =>
  (transaction) =>
    Promise.all(ids.map((id) => transaction.objectStore('outbox').delete(id)));

/** Without a lane, each goes back to its own. It keeps what is known of its alerts. */
export const moveToLane =
  (ids: string[], lane?: number): Write =>
  async (transaction) => {
    const outbox = transaction.objectStore('outbox');
    for (const id of ids) {
      const [row, event] = await Promise.all([outbox.get(id), transaction.objectStore('events').get(id)]);
      if (row && event) await outbox.put({ ...row, mailed: undefined, lane: lane ?? ownLane(event, row.again) });
    }
  };

/** For a hub that has lost what it had. */
export const enqueueWholeRecord =
  (alerts: Owed): Write =>
  async (transaction) => {
    const outbox = transaction.objectStore('outbox');
    const waiting = new Set(await outbox.getAllKeys());
    const events = await transaction.objectStore('events').getAll();
    await Promise.all(
      events
        .filter(({ id, origin }) => origin === 'device' && !waiting.has(id))
        .map((event) => {
          const { id, seq } = event;
          const owed = alerts.filter((alert) => alert.seq === seq).map(({ channel }) => channel);
          return outbox.put({ id, seq, lane: ownLane(event, true), again: true, owed });
        }),
    );
  };

export async function idsInLane(lane: number): Promise<string[]> {
  return (await database()).getAllKeysFromIndex('outbox', 'order', only(lane));
}

export async function countInLane(lane: number): Promise<number> {
  return (await database()).countFromIndex('outbox', 'order', only(lane));
}

export const markEntries =
  (ids: string[], change: (row: OutboxRow) => Partial<OutboxRow>): Write =>
  async (transaction) => {
    const outbox = transaction.objectStore('outbox');
    for (const id of ids) {
      const row = await outbox.get(id);
      if (row) await outbox.put({ ...row, ...change(row) });
    }
  };

/** Behind all that is in its lane so far, where `seq` is the ledger's. */
export const sendLast = (id: string, seq: number): Write => markEntries([id], () => ({ seq: seq + 0.5 }));

/** Oldest first. */
export async function urgentEntries(): Promise<Waiting[]> {
  const trueTimeOf = await corrections();
  const transaction = (await database()).transaction(['outbox', 'events']);
  const entries: Waiting[] = [];
  for (const row of await transaction.objectStore('outbox').index('order').getAll(only(LANES.urgent))) {
    const event = await transaction.objectStore('events').get(row.id);
    if (event) entries.push({ ...row, event, happenedAt: trueTimeOf(event) });
  }
  return entries;
}

/** At least one entry, and more up to `mostBytes`. It ends before the first entry that `isHeld`. */
export async function nextBatch(
  lastLane: number,
  isHeld: (entry: Waiting) => boolean,
  mostBytes = LEAST_BATCH_BYTES,
): Promise<Batch> {
  const trueTimeOf = await corrections();
  const transaction = (await database()).transaction(['outbox', 'events', 'images']);
  const order = transaction.objectStore('outbox').index('order');
  const rows = await order.getAll(upTo(lastLane), SYNC_LIMITS.entries + 1);
  const entries: Upload[] = [];
  let bytes = 0;
  let waiting = await order.count(only(LANES.screenshots));
  for (const { id, lane, told, alerting, again, owed } of rows) {
    const event = await transaction.objectStore('events').get(id);
    if (!event) continue;
    const image = lane === LANES.screenshots ? await transaction.objectStore('images').get(id) : undefined;
    const entry = { event, image: image?.bytes, told, again, owed, happenedAt: trueTimeOf(event) };
    bytes += sizeOf(entry);
    const isFull = entries.length === SYNC_LIMITS.entries || (entries.length > 0 && bytes > mostBytes);
    if (isFull || (!again && isHeld({ event, told, alerting }))) return { entries, more: true, waiting };
    entries.push(entry);
    waiting -= Number(lane === LANES.screenshots);
  }
  return { entries, more: false, waiting };
}
