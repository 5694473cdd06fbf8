import { type Expression, sql } from 'kysely';
import { CODE_LIFETIME } from '../../protocol/pairing.ts';
import { CLOCK_TOLERANCE, DAY, SECOND } from '../../time/time.ts';
import { KEY_AFTERLIFE } from '../accounts/devices.ts';
import { INVITATION_LIFETIME } from '../accounts/invitations.ts';
import { SESSION_LIFETIME } from '../accounts/sessions.ts';
import { change, type Hub } from '../hub.ts';
import { reportLooks } from '../record/looks.ts';
import { noteRevision } from '../record/record.ts';
import { epochAfterLoss } from '../store/epochs.ts';
import type { Database, Tables } from '../store/tables.ts';
import { saveClock } from './saved.ts';

const JUST_NOW = 3 * SECOND;

type Stamped = { [Table in keyof Tables]: [Table, keyof Tables[Table] & string, ahead: number] }[keyof Tables];

/** Each stored time, and how far from now it can rightly be. */
const STAMPS: Stamped[] = [
  ['sessions', 'expires_at', SESSION_LIFETIME],
  ['invitations', 'expires_at', INVITATION_LIFETIME],
  ['pairing_codes', 'expires_at', CODE_LIFETIME],
  ['device_keys', 'forget_at', KEY_AFTERLIFE],
  ['device_keys', 'hand_over_until', KEY_AFTERLIFE],
  ['devices', 'last_heard_at', 0],
  ['devices', 'complete_at', 0],
  ['devices', 'catching_up_until', 0],
  ['channels', 'last_sent_at', 0],
  ['family_news', 'at', 0],
  ['events', 'arrived_at', 0],
];

/** No other event may change, or the two sides would differ. */
const unsent = (db: Database) => db.selectFrom('undelivered').select('event').where('sent', '=', 0);

async function redate(db: Database, deviceId: string, at: Expression<number>): Promise<void> {
  await reportLooks(db, deviceId);
  await db
    .updateTable('events')
    .set({ at, body: sql`json_set(body, '$.at', cast(${at} as integer))` })
    .where('n', 'in', unsent(db).where('device_id', '=', deviceId))
    .where('at', '!=', at)
    .execute();
}

async function pullBack(db: Database, now: number): Promise<void> {
  for (const [table, name, ahead] of STAMPS) {
    const column = sql.ref(name);
    await sql`update ${sql.table(table)} set ${column} = ${now + ahead} where ${column} > ${now + ahead}`.execute(db);
  }
  // A silence that was measured by the wrong clock is measured again.
  await db
    .deleteFrom('events')
    .where('n', 'in', unsent(db))
    .where('type', '=', 'not_heard')
    .where('at', '>', now)
    .execute();
  for (const { id } of await db.selectFrom('devices').select('id').execute()) {
    await redate(db, id, sql`min(at, ${now})`);
    await noteRevision(db, id);
  }
  await db.deleteFrom('looks').where('at', '>', now).execute();
}

/** Comes first in a sync, so that nothing reaches the device with a date that its clock has just shown to be wrong. */
export async function compareClocks({ clock }: Hub, db: Database, deviceId: string, sentAt: number): Promise<void> {
  const wasConfirmed = clock.isConfirmed();
  clock.hear(sentAt);
  if (clock.isConfirmed() !== wasConfirmed) await saveClock(db, clock);
  const now = clock.now();
  if (clock.stepsBack().now > CLOCK_TOLERANCE) await pullBack(db, now);
  // Nothing says which is right. The later date is the one that can't make an event expire early.
  if (!clock.isConfirmed() && sentAt - now > DAY)
    await redate(db, deviceId, sql`iif(at > ${now}, at, at + ${sentAt - now})`);
}

/** Once the hub's time has stepped back, undoes what it can of all that was done under the later one. */
export async function undoWrongTime(hub: Hub): Promise<void> {
  const { clock } = hub;
  const back = clock.stepsBack();
  if (back.now <= CLOCK_TOLERANCE) {
    // The next start has to know of a leap, even if the hub is killed a moment after it.
    if (hub.uptime() - clock.jumpedAt() < JUST_NOW) await saveClock(hub.db, clock);
    return;
  }
  await change(hub, async (db) => {
    await pullBack(db, clock.now());
    // Entries may have expired too early.
    if (back.trusted > DAY)
      await db
        .updateTable('settings')
        .set({ epoch: epochAfterLoss(clock.now()) })
        .execute();
    await saveClock(db, clock);
  });
  clock.forgetSteps();
}
