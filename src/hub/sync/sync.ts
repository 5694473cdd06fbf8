import { laneOf } from '../../events/traits.ts';
import { parse } from '../../protocol/parse.ts';
import { seal } from '../../protocol/seal.ts';
import { type SyncReply, SyncRequest } from '../../protocol/sync.ts';
import { endDevice } from '../accounts/devices.ts';
import { compareClocks } from '../clock/corrections.ts';
import { change, type Hub } from '../hub.ts';
import { scrub } from '../store/space.ts';
import type { Database } from '../store/tables.ts';
import { followDevice, noticeTwin } from './copies.ts';
import { deviceWithKey, keysOf } from './device-keys.ts';
import { contentsOf, keyIdOf } from './envelope.ts';
import { NOTHING_TAKEN, type Receipt, takeEntries, takeStatus } from './intake.ts';
import { declinePairing } from './pairing.ts';
import { takeLastEntries } from './removal.ts';
import { replyTo } from './replies.ts';
import { takeOverIfReturning } from './returning.ts';

async function take(hub: Hub, db: Database, id: string, request: SyncRequest, before: string | null): Promise<Receipt> {
  const { counter, status, entries, more } = request;
  await compareClocks(hub, db, id, request.sentAt);
  const now = hub.now();
  if (before === null && status.left && entries.length === 0)
    return declinePairing(db, id, now).then(() => NOTHING_TAKEN);

  const key = { direct_counter: counter, letter_nonce: null };
  await db.updateTable('device_keys').set(key).where('device_id', '=', id).execute();
  const isCatchingUp = more && laneOf(String(entries.at(-1)?.event.type)) === 'urgent';
  await takeStatus(db, id, request, { before, heardAt: now, now, isCatchingUp });
  const receipt = await takeEntries(hub, db, id, request, now);
  if (status.left && !more) await endDevice(db, id, now);
  return receipt;
}

/** One exchange. The reply is sealed only after the commit, so an acknowledged event is on disk. */
export async function sync(hub: Hub, sealed: string): Promise<string> {
  await takeOverIfReturning(hub, sealed);
  const deviceId = keyIdOf(sealed);
  const keys = await keysOf(hub, deviceId);
  const request = parse(SyncRequest, await contentsOf(sealed, keys.toHub));
  const { nonce } = request;
  let receipt = NOTHING_TAKEN;
  const reply = await change(hub, async (db): Promise<SyncReply> => {
    const device = await deviceWithKey(db, deviceId);
    const { state, counter, status } = device;
    if (state === 'paired') {
      const time = hub.now();
      const twin = await noticeTwin(db, device, request, time);
      if (twin) return { nonce, time, outcome: 'twin', events: [twin] };
      if (request.counter <= counter) return { nonce, time, outcome: 'repeated', counter };
      await followDevice(db, device, request, time);
      receipt = await take(hub, db, deviceId, request, status);
    } else if (state === 'removed') receipt = await takeLastEntries(hub, db, deviceId, request);
    const answer = await replyTo(hub, db, deviceId, { nonce, ...receipt });
    // A device that is told here that it has ended needn't be listened for any more.
    if (answer.outcome !== 'stored')
      await db.updateTable('device_keys').set({ mailbox: null }).where('device_id', '=', deviceId).execute();
    return answer;
  });
  if (receipt.needsScrub) await scrub(hub.db);
  return seal(reply, keys.toDevice, deviceId);
}
