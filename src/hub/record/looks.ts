import { randomUUID } from 'node:crypto';
import { type EventOf, MOST_LOOKED_AT } from '../../events/event.ts';
import { MINUTE } from '../../time/time.ts';
import type { Hub } from '../hub.ts';
import type { Database } from '../store/tables.ts';
import { images } from './reading.ts';
import { addHubEvent } from './record.ts';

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
  const looks = await db
    .selectFrom('looks')
    .innerJoin('parents', 'parents.id', 'looks.parent_id')
    .select(['visit', 'name', 'screenshot', 'at'])
    .where('device_id', '=', deviceId)
    .where('reported', '=', 0)
    .orderBy('at')
    .execute();
  for (const [visit, parent] of new Map(looks.map((look) => [look.visit, look.name]))) {
    const own = looks.filter((look) => look.visit === visit);
    while (own.length > 0) {
      const some = own.splice(0, MOST_LOOKED_AT);
      const seen = { count: some.length, screenshots: some.map(({ screenshot }) => screenshot) };
      await addHubEvent(db, deviceId, { type: 'looked', how: 'viewed', parent, visit, ...seen }, some.at(-1)?.at ?? 0);
    }
  }
  if (looks.length) await db.updateTable('looks').set({ reported: 1 }).where('device_id', '=', deviceId).execute();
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
