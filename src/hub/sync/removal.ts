import { Problem } from '../../protocol/problem.ts';
import { removalToken } from '../../protocol/sync.ts';
import { endDevice } from '../accounts/devices.ts';
import { tokenHash } from '../accounts/sessions.ts';
import { change, type Hub } from '../hub.ts';
import { addHubEvent } from '../record/record.ts';
import { keyOf, secretOf } from './device-keys.ts';

/** The browser's last word when the extension is removed. */
export async function noteRemoval(hub: Hub, deviceId: string, token: string): Promise<void> {
  if (tokenHash(token) !== tokenHash(await removalToken(await secretOf(hub, deviceId)))) {
    throw new Problem('forbidden', 'That link isn’t this device’s. Nothing was changed.');
  }
  await change(hub, async (db) => {
    if ((await keyOf(db, deviceId).executeTakeFirstOrThrow()).fate !== 'paired') return;
    await addHubEvent(db, deviceId, { type: 'extension_removed' }, hub.now());
    await endDevice(db, deviceId, hub.now());
  });
}
