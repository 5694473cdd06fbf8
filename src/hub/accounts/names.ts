import { hubText } from '../../messages/hub.ts';
import { pairingText } from '../../messages/pairing.ts';
import { Problem } from '../../protocol/problem.ts';
import { NAME_LENGTH, type Parent } from '../../schema/fields.ts';
import { change, type Hub } from '../hub.ts';
import { addHubEvent } from '../record/record.ts';
import type { Database } from '../store/tables.ts';
import { devicesOf } from './devices.ts';
import { type Named, nameKey, namesakeIn } from './namesakes.ts';
import { requireRightToChild } from './removing.ts';

export const listChildren = (db: Database): Promise<Named[]> =>
  db.selectFrom('children').select(['id', 'name']).execute();

/** “Chrome on Windows”, then “Chrome on Windows 2”. */
export async function freeDeviceName(db: Database, childId: string, wanted: string): Promise<string> {
  const devices = await devicesOf(db, childId);
  let name = wanted;
  for (let number = 2; namesakeIn(devices, name); number++) {
    name = `${wanted.slice(0, NAME_LENGTH - ` ${number}`.length).trim()} ${number}`;
  }
  return name;
}

export function renameDevice(hub: Hub, id: string, name: string): Promise<void> {
  return change(hub, async (db) => {
    const device = await db.selectFrom('devices').select('child_id').where('id', '=', id).executeTakeFirstOrThrow();
    const others = (await devicesOf(db, device.child_id)).filter((other) => other.id !== id);
    if (namesakeIn(others, name)) throw new Problem('conflict', pairingText.deviceNameTaken());
    await db.updateTable('devices').set({ name }).where('id', '=', id).execute();
  });
}

/** Each device signs the child's entries with their name, so each is told. */
export function renameChild(hub: Hub, childId: string, name: string, parent: Parent): Promise<void> {
  return change(hub, async (db) => {
    const children = await listChildren(db);
    const child = children.find(({ id }) => id === childId);
    if (!child) throw new Problem('not_found', hubText.noSuchChild());
    await requireRightToChild(db, childId, parent);
    if (child.name === name) return;
    const others = children.filter((other) => other !== child);
    if (namesakeIn(others, name)) throw new Problem('conflict', pairingText.childNameTaken());
    await db
      .updateTable('children')
      .set({ name, name_key: nameKey(name) })
      .where('id', '=', childId)
      .execute();
    for (const { id } of (await devicesOf(db, childId)).filter(({ ended }) => !ended)) {
      await addHubEvent(db, id, { type: 'child_renamed', parent: parent.name, name }, hub.now());
    }
  });
}
