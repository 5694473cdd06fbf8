import { randomUUID } from 'node:crypto';
import type { EventOf } from '../../events/event.ts';
import { MINUTE } from '../../time/time.ts';
import type { Hub } from '../hub.ts';
import type { Database } from '../store/tables.ts';
import { addHubEvent, images } from './record.ts';

/** Looks closer together than this are one visit. */
const VISIT_GAP = 30 * MINUTE;

/** Must be on disk before the image is served. A screenshot counts once in a visit. */
export async function noteLook(hub: Hub, deviceId: string, parentId: string, screenshot: string): Promise<void> {
  await hub.db.transaction().execute(async (db) => {
    const recent = await db
      .selectFrom('looks')
      .select('visit')
      .where('device_id', '=', deviceId)
      .where('parent_id', '=', parentId)
      .where('at', '>', hub.now() - VISIT_GAP)
      .executeTakeFirst();
    await db
      .insertInto('looks')
      .values({
        device_id: deviceId,
        parent_id: parentId,
        visit: recent?.visit ?? randomUUID(),
        screenshot,
        at: hub.now(),
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}

/** Moves noted looks into the record: one event for a page of thumbnails, where serving each would make hundreds. */
export async function reportLooks(db: Database, deviceId: string): Promise<void> {
  const visits = await db
    .selectFrom('looks')
    .innerJoin('parents', 'parents.id', 'looks.parent_id')
    .select((eb) => ['visit', 'name', eb.fn.countAll<number>().as('count'), eb.fn.max('at').as('at')])
    .where('device_id', '=', deviceId)
    .where('reported', '=', 0)
    .groupBy('visit')
    .execute();
  for (const { visit, name, count, at } of visits) {
    await addHubEvent(db, deviceId, { type: 'looked', how: 'viewed', parent: name, visit, count }, at);
  }
  if (visits.length) await db.updateTable('looks').set({ reported: 1 }).where('device_id', '=', deviceId).execute();
}

export async function noteCopy(
  db: Database,
  deviceId: string,
  copy: Pick<EventOf<'looked'>, 'how' | 'parent'>,
  at: number,
): Promise<void> {
  const { count } = await images(db, deviceId)
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  await addHubEvent(db, deviceId, { type: 'looked', ...copy, visit: randomUUID(), count }, at);
}
