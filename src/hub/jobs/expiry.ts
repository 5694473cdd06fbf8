import { DAY } from '../../time/time.ts';
import { statusOf } from '../accounts/devices.ts';
import { change, type Hub } from '../hub.ts';
import { deleteEvents, finishDeleting, tidyUp } from '../record/deleting.ts';
import { deleteTakenBack } from '../record/taken-back.ts';
import { evenIfFull } from '../store/space.ts';
import type { Database } from '../store/tables.ts';

async function expireRecord(hub: Hub, device: { id: string; status: string | null }): Promise<void> {
  const { id } = device;
  await evenIfFull(hub, () => hub.db.transaction().execute((db) => deleteTakenBack(db, id, hub.now())));
  const status = statusOf(device);
  if (!status || status.unreadable?.includes('keepDays')) return;
  // An event that is still dated in the future was stamped by a wrong clock, and goes by when it arrived.
  for (const isFuture of [false, true]) {
    await deleteEvents(hub, id, (eb) => {
      const cutoff = hub.clock.trusted() - status.terms.keepDays * DAY;
      return eb.and([
        isFuture ? eb('at', '>', hub.now()) : eb('at', '<', cutoff),
        eb(eb.fn.coalesce('arrived_at', 'at'), '<', cutoff),
        // A request that the device hasn't collected, or a look that the child hasn't been shown, waits for them.
        ...(status.left ? [] : [eb('n', 'not in', eb.selectFrom('undelivered').select('event'))]),
      ]);
    });
  }
}

async function expireTheRest(db: Database, now: number): Promise<void> {
  await db
    .deleteFrom('devices')
    .where('ended', '=', 1)
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('events').select('n').whereRef('device_id', '=', 'devices.id'))),
    )
    .execute();
  await db
    .deleteFrom('looks')
    .where('reported', '=', 1)
    .where('at', '<', now - DAY)
    .execute();
  await db.deleteFrom('sessions').where('expires_at', '<', now).execute();
  await db.deleteFrom('invitations').where('expires_at', '<', now).execute();
  // An old code stays for a day, so that whoever types it is told that it expired.
  await db
    .deleteFrom('pairing_codes')
    .where('expires_at', '<', now - DAY)
    .execute();
  await db.deleteFrom('device_keys').where('forget_at', '<', now).execute();
}

export async function expire(hub: Hub): Promise<void> {
  await finishDeleting(hub);
  for (const device of await hub.db.selectFrom('devices').select(['id', 'status']).execute()) {
    await expireRecord(hub, device);
  }
  await evenIfFull(hub, () => change(hub, (db) => expireTheRest(db, hub.clock.trusted())));
  await tidyUp(hub);
}
