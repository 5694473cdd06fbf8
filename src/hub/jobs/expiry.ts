import { DAY } from '../../time/time.ts';
import { statusOf } from '../accounts/devices.ts';
import { change, type Hub } from '../hub.ts';
import { noteRevision } from '../record/record.ts';
import { deleteTakenBack } from '../record/taken-back.ts';
import { scrub } from '../store/open.ts';

export async function expire(hub: Hub): Promise<void> {
  const now = hub.now();
  await change(hub, async (db) => {
    for (const device of await db.selectFrom('devices').select(['id', 'status']).execute()) {
      const status = statusOf(device);
      await deleteTakenBack(db, device.id, now);
      if (!status || status.unreadable?.includes('keepDays')) continue;
      const cutoff = now - status.terms.keepDays * DAY;
      const { numDeletedRows } = await db
        .deleteFrom('events')
        .where('device_id', '=', device.id)
        .where('at', '<', cutoff)
        .where((eb) => eb('arrived_at', 'is', null).or('arrived_at', '<', cutoff))
        // A request that the device hasn't collected, or a look that the child hasn't been shown, waits for them.
        .$if(!status.left, (old) => old.where('n', 'not in', db.selectFrom('undelivered').select('event')))
        .executeTakeFirstOrThrow();
      if (numDeletedRows) await noteRevision(db, device.id);
    }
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
  });
  await scrub(hub.db);
}
