import { sql } from 'kysely';
import type { StoredEvent } from '../../events/event.ts';
import type { SyncRequest } from '../../protocol/sync.ts';
import { History, haveForked } from '../../sync/runs.ts';
import { addHubEvent, storedEvent } from '../record/record.ts';
import { epochAfterLoss } from '../store/epochs.ts';
import type { Database } from '../store/tables.ts';

interface Key {
  device_id: string;
  counter: number;
  direct_counter: number;
  runs: string | null;
}

type Request = Pick<SyncRequest, 'counter' | 'runs' | 'acknowledged'>;

/** If the request is from a copy of the browser that the hub last heard, tells both sides once and gives that entry. */
export async function noticeTwin(
  db: Database,
  key: Key,
  request: Request,
  now: number,
): Promise<StoredEvent | undefined> {
  const run = request.runs?.at(-1)?.id;
  if (!run || !key.runs || !haveForked(request, History.parse(JSON.parse(key.runs)))) return undefined;
  const told = await db
    .selectFrom('events')
    .select('body')
    .where('device_id', '=', key.device_id)
    .where('type', '=', 'twin_stopped')
    .where(sql<string>`body ->> 'run'`, 'in', request.runs?.map(({ id }) => id) ?? [])
    .executeTakeFirst();
  return told ? storedEvent(told) : addHubEvent(db, key.device_id, { type: 'twin_stopped', run }, now);
}

/**
 * Takes a request as the device's latest. If a hub has acknowledged one that this hub never had, its folder has been put
 * back from a copy, and a new epoch has every device send its record again, as after a restore.
 */
export async function followDevice(db: Database, key: Key, request: Request, now: number): Promise<void> {
  const { counter, runs, acknowledged } = request;
  // Letters are read again from the mailbox, which brings back the counter but not what came the direct way.
  if (acknowledged && (acknowledged.counter > key.counter || (acknowledged.direct ?? 0) > key.direct_counter)) {
    const renewal = db
      .updateTable('settings')
      .set({ epoch: epochAfterLoss(now) })
      .where('epoch', '=', acknowledged.epoch);
    if ((await renewal.executeTakeFirstOrThrow()).numUpdatedRows) await tellEveryone(db, now);
  }
  const latest = { counter, runs: JSON.stringify({ counter, runs }) };
  await db.updateTable('device_keys').set(latest).where('device_id', '=', key.device_id).execute();
}

async function tellEveryone(db: Database, now: number): Promise<void> {
  const paired = db.selectFrom('devices').select('id').where('ended', '=', 0).where('status', 'is not', null);
  for (const { id } of await paired.execute()) await addHubEvent(db, id, { type: 'hub_went_back' }, now);
}
