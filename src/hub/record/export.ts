import { type ArchiveFile, archiveFiles } from '../../events/archive.ts';
import type { StoredEvent } from '../../events/event.ts';
import { hubText } from '../../messages/hub.ts';
import { Problem } from '../../protocol/problem.ts';
import type { Parent } from '../../schema/fields.ts';
import { visibleTo } from '../accounts/devices.ts';
import { languageOf } from '../accounts/language.ts';
import { givingWay } from '../give-way.ts';
import { change, type Hub, readSettings } from '../hub.ts';
import type { Database } from '../store/tables.ts';
import { noteCopy } from './looks.ts';
import { readImage } from './reading.ts';
import { storedEvent } from './record.ts';
import { summaryFile } from './summary.ts';

const PAGE = 500;

async function eventsOf(db: Database, deviceId: string, giveWay: () => Promise<void>): Promise<StoredEvent[]> {
  const events: StoredEvent[] = [];
  for (;;) {
    const rows = await db
      .selectFrom('events')
      .select('body')
      .where('device_id', '=', deviceId)
      .where('id', '>', events.at(-1)?.id ?? '')
      .orderBy('id')
      .limit(PAGE)
      .execute();
    events.push(...rows.map(storedEvent));
    if (rows.length < PAGE) return events;
    await giveWay();
  }
}

async function* filesOf(
  hub: Hub,
  childId: string,
  parent: Parent,
  devices: { id: string; name: string }[],
): AsyncGenerator<ArchiveFile> {
  const { time_zone: timeZone } = await readSettings(hub.db);
  const language = await languageOf(hub.db, parent.id);
  const giveWay = givingWay();
  yield await summaryFile(hub, childId, parent);
  for (const [index, { id, name }] of devices.entries()) {
    const events = await eventsOf(hub.db, id, giveWay);
    const folder = `${index + 1}-${name.replace(/[^\p{L}\p{N}]+/gu, '-')}/`;
    const image = (event: string) => giveWay().then(() => readImage(hub, id, event));
    yield* archiveFiles({ events, timeZone, language, image, giveWay }, folder);
  }
}

/** A folder for each of the child's devices that this parent may see. The child is told before anything is read. */
export async function exportChild(hub: Hub, childId: string, parent: Parent): Promise<AsyncGenerator<ArchiveFile>> {
  const devices = await change(hub, async (db) => {
    const visible = await visibleTo(db, parent.id)
      .select(['id', 'name'])
      .where('child_id', '=', childId)
      .where('status', 'is not', null)
      .execute();
    if (visible.length === 0) throw new Problem('not_found', hubText.noRecordYet());
    for (const { id } of visible) await noteCopy(db, id, { how: 'exported', parent: parent.name }, hub.now());
    return visible;
  });
  return filesOf(hub, childId, parent, devices);
}
