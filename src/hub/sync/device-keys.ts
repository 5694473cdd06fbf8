import { Problem } from '../../protocol/problem.ts';
import { deriveKeys, type Keys } from '../../protocol/seal.ts';
import type { Hub } from '../hub.ts';
import type { Database } from '../store/tables.ts';

export const keyOf = (db: Database, deviceId: string) =>
  db.selectFrom('device_keys').selectAll().where('device_id', '=', deviceId);

export const unknownDevice = (): Problem =>
  new Problem('device_unknown', 'This hub doesn’t know this device. Check the hub’s address, or pair again.');

export async function secretOf(hub: Hub, deviceId: string): Promise<string> {
  const key = await keyOf(hub.db, deviceId).executeTakeFirst();
  if (!key) throw unknownDevice();
  return hub.vault.decrypt(key.secret).toString();
}

/** A device's secret never changes. Whether it is still paired is read afresh in each exchange. */
const derivedKeys = new WeakMap<Hub, Map<string, Keys>>();

export async function keysOf(hub: Hub, deviceId: string): Promise<Keys> {
  const known = derivedKeys.get(hub) ?? new Map<string, Keys>();
  derivedKeys.set(hub, known);
  const keys = known.get(deviceId) ?? (await deriveKeys(await secretOf(hub, deviceId)));
  known.set(deviceId, keys);
  return keys;
}
