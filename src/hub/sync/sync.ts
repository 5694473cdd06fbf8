import { parse } from '../../protocol/parse.ts';
import { seal } from '../../protocol/seal.ts';
import { type SyncReply, SyncRequest } from '../../protocol/sync.ts';
import { deleteDevice, endDevice } from '../accounts/devices.ts';
import { change, type Hub } from '../hub.ts';
import { scrub } from '../store/open.ts';
import type { Database } from '../store/tables.ts';
import { deviceWithKey, keysOf } from './device-keys.ts';
import { contentsOf, keyIdOf } from './envelope.ts';
import { type Receipt, takeEntries, takeStatus } from './intake.ts';
import { replyTo } from './replies.ts';

const NOTHING: Receipt = { stored: [], refused: [], hasNews: false, needsScrub: false };

async function take(hub: Hub, db: Database, id: string, request: SyncRequest, before: string | null): Promise<Receipt> {
  const { counter, status, entries, more } = request;
  const now = hub.now();
  if (before === null && status.left && entries.length === 0) return deleteDevice(db, id, now).then(() => NOTHING);

  const key = { counter, direct_counter: counter, letter_nonce: null };
  await db.updateTable('device_keys').set(key).where('device_id', '=', id).execute();
  await takeStatus(db, id, request, { before, heardAt: now, now });
  const receipt = await takeEntries(hub, db, id, request);
  if (status.left && !more) await endDevice(db, id, now);
  return receipt;
}

/** One exchange. The reply is sealed only after the commit, so an acknowledged event is on disk. */
export async function sync(hub: Hub, sealed: string): Promise<string> {
  const deviceId = keyIdOf(sealed);
  const keys = await keysOf(hub, deviceId);
  const request = parse(SyncRequest, await contentsOf(sealed, keys.toHub));
  const { nonce } = request;
  let receipt = NOTHING;
  const reply = await change(hub, async (db): Promise<SyncReply> => {
    const { state, counter, status } = await deviceWithKey(db, deviceId);
    if (state === 'paired') {
      if (request.counter <= counter) return { nonce, time: hub.now(), outcome: 'repeated', counter };
      receipt = await take(hub, db, deviceId, request, status);
    }
    return replyTo(hub, db, deviceId, { nonce, ...receipt });
  });
  if (receipt.needsScrub) await scrub(hub.db);
  return seal(reply, keys.toDevice, deviceId);
}
