import type { StoredEvent } from '../../events/event.ts';
import type { Status } from '../../events/status.ts';
import { parse } from '../../protocol/parse.ts';
import { seal } from '../../protocol/seal.ts';
import { SYNC_LIMITS, type SyncReply, SyncRequest } from '../../protocol/sync.ts';
import { HOUR, MINUTE } from '../../time/time.ts';
import { deleteDevice, endDevice } from '../accounts/devices.ts';
import { changeInGroup } from '../group-commit.ts';
import type { Hub } from '../hub.ts';
import { reportLooks } from '../record/looks.ts';
import { addEvent, addImage, storedEvent, undelivered } from '../record/record.ts';
import { precompiled } from '../store/precompiled.ts';
import type { Database } from '../store/tables.ts';
import { keysOf, unknownDevice } from './device-keys.ts';
import { contentsOf, keyIdOf } from './envelope.ts';
import { checkUpload } from './uploads.ts';

/** All that a usual exchange needs to read. */
const readDevice = precompiled((db, { id }: { id: string }) =>
  db
    .selectFrom(['settings', 'device_keys'])
    .leftJoin('devices', 'devices.id', 'device_keys.device_id')
    .select(({ exists, selectFrom }) => [
      'fate',
      'counter',
      'status',
      'epoch',
      exists(selectFrom('undelivered').select('event').where('device_id', '=', id)).as('has_events'),
      exists(selectFrom('looks').select('at').where('device_id', '=', id).where('reported', '=', 0)).as('has_looks'),
    ])
    .where('device_id', '=', id),
);

const setCounter = precompiled((db, { id, counter }: { id: string; counter: number }) =>
  db.updateTable('device_keys').set({ counter }).where('device_id', '=', id),
);

interface Contact {
  id: string;
  status: string;
  time: number;
  catchingUpUntil: number;
  added: number;
}

const noteContact = precompiled((db, { id, status, time, catchingUpUntil, added }: Contact) =>
  db
    .updateTable('devices')
    .set((eb) => ({
      status,
      last_heard_at: time,
      silent_for: 0,
      catching_up_until: catchingUpUntil,
      revision: eb('revision', '+', added),
    }))
    .where('id', '=', id),
);

async function waitingEvents(db: Database, deviceId: string): Promise<StoredEvent[]> {
  const rows = await undelivered(db, deviceId).select('body').limit(SYNC_LIMITS.entries).execute();
  let bytes = 0;
  return rows
    .filter(({ body }) => {
      bytes += Buffer.byteLength(body);
      return bytes <= SYNC_LIMITS.batchBytes;
    })
    .map(storedEvent);
}

async function forgetDelivered(db: Database, deviceId: string, received: string[]): Promise<void> {
  if (received.length === 0) return;
  const rows = db.selectFrom('events').select('n').where('device_id', '=', deviceId).where('id', 'in', received);
  await db.deleteFrom('undelivered').where('event', 'in', rows).execute();
}

/** The device keeps the list of who may look, and the hub enforces it. */
async function setViewers(db: Database, deviceId: string, { parents }: Status): Promise<void> {
  const viewers = db
    .selectFrom('parents')
    .select((eb) => [eb.val(deviceId).as('device_id'), 'id'])
    .where(
      'id',
      'in',
      parents.map(({ id }) => id),
    );
  await db.deleteFrom('viewers').where('device_id', '=', deviceId).execute();
  await db.insertInto('viewers').columns(['device_id', 'parent_id']).expression(viewers).execute();
}

async function store(hub: Hub, db: Database, deviceId: string, request: SyncRequest): Promise<SyncReply> {
  const { nonce, counter, entries, more } = request;
  const time = hub.now();
  const [device] = (await readDevice(db, { id: deviceId })).rows;
  if (!device) throw unknownDevice();
  if (device.fate === 'deleted') return { nonce, time, outcome: 'deleted' };
  if (device.fate === 'removed') return { nonce, time, outcome: 'removed', events: await waitingEvents(db, deviceId) };
  if (counter <= device.counter) return { nonce, time, outcome: 'repeated', counter: device.counter };
  if (device.status === null && request.status.left && entries.length === 0) {
    await deleteDevice(db, deviceId, time);
    return { nonce, time, outcome: 'deleted' };
  }

  const status = JSON.stringify(request.status);
  if (status !== device.status) await setViewers(db, deviceId, request.status);
  const arrivedAt = time - request.sentAt > HOUR ? time : null;
  const checked = entries.map(checkUpload);
  const accepted = checked.filter((entry) => 'event' in entry);
  for (const { event, image } of accepted) {
    const row = await addEvent(db, deviceId, event, arrivedAt);
    if (row && image) await addImage(db, { event: row, bytes: hub.vault.encrypt(image) });
  }

  const moreNotices = more && entries.at(-1)?.event.type !== 'screenshot';
  const catchingUpUntil = moreNotices ? time + 2 * MINUTE : 0;
  await setCounter(db, { id: deviceId, counter });
  await noteContact(db, { id: deviceId, status, time, catchingUpUntil, added: accepted.length });
  await forgetDelivered(db, deviceId, request.received);
  if (device.has_looks) await reportLooks(db, deviceId);
  if (request.status.left && !more) {
    await endDevice(db, deviceId, time);
    return { nonce, time, outcome: 'removed', events: await waitingEvents(db, deviceId) };
  }

  return {
    nonce,
    time,
    outcome: 'stored',
    stored: accepted.map(({ event }) => event.id),
    refused: checked.filter((entry) => 'why' in entry),
    events: device.has_events || device.has_looks ? await waitingEvents(db, deviceId) : [],
    epoch: device.epoch,
    version: hub.version,
  };
}

/** One exchange. The reply is sealed only after the commit, so an acknowledged event is on disk. */
export async function sync(hub: Hub, sealed: string): Promise<string> {
  const deviceId = keyIdOf(sealed);
  const keys = await keysOf(hub, deviceId);
  const request = parse(SyncRequest, await contentsOf(sealed, keys.toHub));
  const reply = await changeInGroup(hub, (db) => store(hub, db, deviceId, request));
  return seal(reply, keys.toDevice, deviceId);
}
