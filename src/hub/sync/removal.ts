import { hubText } from '../../messages/hub.ts';
import { Problem } from '../../protocol/problem.ts';
import { removalToken, type SyncRequest } from '../../protocol/sync.ts';
import { DAY } from '../../time/time.ts';
import { allowHandOver, endDevice } from '../accounts/devices.ts';
import { tokenHash } from '../accounts/sessions.ts';
import { keepOnlyViewers } from '../accounts/viewers.ts';
import { change, type Hub } from '../hub.ts';
import { reportLooks } from '../record/looks.ts';
import { addHubEvent } from '../record/record.ts';
import type { Database } from '../store/tables.ts';
import { deviceWithKey, secretOf } from './device-keys.ts';
import { NOTHING_TAKEN, type Receipt, takeEntries } from './intake.ts';

/** From its first request after the removal, so that a computer which is shut meanwhile can finish. */
const TIME_TO_HAND_OVER = 7 * DAY;

/** A removed device that has stopped hands over what it hadn't sent, once. After that it can only take screenshots back. */
export async function takeLastEntries(hub: Hub, db: Database, id: string, request: SyncRequest): Promise<Receipt> {
  const now = hub.now();
  const { hand_over_until: until, status } = await deviceWithKey(db, id);
  if (!status || !request.status.left) return NOTHING_TAKEN;
  await reportLooks(db, id);
  if (until === null || until < now) {
    const entries = request.entries.filter(({ event }) => event.type === 'taken_back');
    return takeEntries(hub, db, id, { ...request, entries }, now);
  }

  // The child may have withdrawn a yes that the hub hadn't heard of.
  await keepOnlyViewers(db, id, request.status.parents);
  const { more, waiting = 0 } = request;
  const isLast = !more && waiting === 0;
  await allowHandOver(db, id, isLast ? null : Math.min(until, now + TIME_TO_HAND_OVER));
  const progress = { waiting_screenshots: waiting, ...(isLast && { complete_at: now }) };
  await db.updateTable('devices').set(progress).where('id', '=', id).execute();
  return takeEntries(hub, db, id, request, now);
}

/** The browser's last word when the extension is removed. */
export async function noteRemoval(hub: Hub, deviceId: string, token: string): Promise<void> {
  if (tokenHash(token) !== tokenHash(await removalToken(await secretOf(hub, deviceId)))) {
    throw new Problem('forbidden', hubText.wrongRemovalLink());
  }
  await change(hub, async (db) => {
    if ((await deviceWithKey(db, deviceId)).state !== 'paired') return;
    await addHubEvent(db, deviceId, { type: 'extension_removed' }, hub.now());
    await endDevice(db, deviceId, hub.now());
  });
}
