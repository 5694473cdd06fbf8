import { randomUUID } from 'node:crypto';
import { type EventOf, MOST_LOOKED_AT } from '../../events/event.ts';
import { momentOf } from '../../summary/calendar.ts';
import { MINUTE, wallClock } from '../../time/time.ts';
import { type Hub, readSettings } from '../hub.ts';
import type { Database, Tables } from '../store/tables.ts';
import { images } from './reading.ts';
import { addHubEvent } from './record.ts';

type Look = Pick<Tables['looks'], 'device_id' | 'parent_id' | 'screenshot' | 'at'>;

/** Looks closer together than this are one visit. */
const VISIT_GAP = 30 * MINUTE;

/** Stands in the place of a screenshot's id. */
const SUMMARY = '';

/** The visit that this look goes on with. None runs past midnight, and one stamped in the future doesn't count. */
async function visitOf(db: Database, look: Look): Promise<string> {
  const { time_zone: timeZone } = await readSettings(db);
  const midnight = momentOf(wallClock(look.at, timeZone).day, 0, timeZone);
  const recent = await db
    .selectFrom('looks')
    .select('visit')
    .where('device_id', '=', look.device_id)
    .where('parent_id', '=', look.parent_id)
    .where('screenshot', look.screenshot === SUMMARY ? '=' : '!=', SUMMARY)
    .where('at', '>=', Math.max(midnight, look.at - VISIT_GAP))
    .where('at', '<=', look.at)
    .executeTakeFirst();
  return recent?.visit ?? randomUUID();
}

/** Must be on disk before the image is served. A screenshot counts once in a visit. */
export async function noteLook(hub: Hub, deviceId: string, parentId: string, screenshot: string): Promise<void> {
  await hub.db.transaction().execute(async (db) => {
    const look = { device_id: deviceId, parent_id: parentId, screenshot, at: hub.now() };
    await db
      .insertInto('looks')
      .values({ ...look, visit: await visitOf(db, look) })
      // A summary that stays on the screen and keeps itself up to date is one reading.
      .onConflict((conflict) => (screenshot === SUMMARY ? conflict.doUpdateSet({ at: look.at }) : conflict.doNothing()))
      .execute();
  });
}

export const noteSummaryRead = (hub: Hub, deviceId: string, parentId: string): Promise<void> =>
  noteLook(hub, deviceId, parentId, SUMMARY);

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
      const screenshots = some.map(({ screenshot }) => screenshot);
      const seen = screenshots.includes(SUMMARY)
        ? ({ how: 'summary', count: 0 } as const)
        : ({ how: 'viewed', count: some.length, screenshots } as const);
      await addHubEvent(db, deviceId, { type: 'looked', parent, visit, ...seen }, some.at(-1)?.at ?? 0);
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
