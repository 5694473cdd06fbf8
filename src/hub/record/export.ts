import { type ArchiveFile, archiveFiles } from '../../events/archive.ts';
import { hubText } from '../../messages/hub.ts';
import { Problem } from '../../protocol/problem.ts';
import type { Parent } from '../../schema/fields.ts';
import { change, type Hub, readSettings } from '../hub.ts';
import { noteCopy } from './looks.ts';
import { readImage } from './reading.ts';
import { storedEvent } from './record.ts';

async function* filesOf(hub: Hub, devices: { id: string; name: string }[]): AsyncGenerator<ArchiveFile> {
  const { time_zone: timeZone } = await readSettings(hub.db);
  for (const [index, { id, name }] of devices.entries()) {
    const rows = await hub.db.selectFrom('events').select('body').where('device_id', '=', id).execute();
    const folder = `${index + 1}-${name.replace(/[^\p{L}\p{N}]+/gu, '-')}/`;
    yield* archiveFiles(
      { events: rows.map(storedEvent), timeZone, image: (event) => readImage(hub, id, event) },
      folder,
    );
  }
}

/** A folder for each of the child's devices that this parent may see. The child is told before anything is read. */
export async function exportChild(hub: Hub, childId: string, parent: Parent): Promise<AsyncGenerator<ArchiveFile>> {
  const devices = await change(hub, async (db) => {
    const visible = await db
      .selectFrom('devices')
      .innerJoin('viewers', 'viewers.device_id', 'devices.id')
      .select(['id', 'name'])
      .where('child_id', '=', childId)
      .where('parent_id', '=', parent.id)
      .where('status', 'is not', null)
      .execute();
    if (visible.length === 0) throw new Problem('not_found', hubText.noRecordYet());
    for (const { id } of visible) await noteCopy(db, id, { how: 'exported', parent: parent.name }, hub.now());
    return visible;
  });
  return filesOf(hub, devices);
}
