import type { Selectable } from 'kysely';
import { readEvent } from '../../events/event.ts';
import { messageOf } from '../../protocol/problem.ts';
import { MINUTE, SECOND } from '../../time/time.ts';
import { alertWords } from '../../wording/alerts.ts';
import { statusOf } from '../accounts/devices.ts';
import { type Hub, readSettings } from '../hub.ts';
import { storedEvent } from '../record/record.ts';
import type { Tables } from '../store/tables.ts';
import { markWorking, settingsOf } from './channels.ts';
import { type Alert, send } from './send.ts';

const FIRST_RETRY = 5 * SECOND;
const LONGEST_RETRY = 15 * MINUTE;

type Channel = Selectable<Tables['channels']>;

/** All that waits about one device goes as one message. A digest is a message of its own. */
async function nextAlert(hub: Hub, channel: Channel): Promise<{ alert: Alert; rows: number[] } | undefined> {
  const waiting = await hub.db
    .selectFrom('deliveries')
    .innerJoin('events', 'events.n', 'deliveries.event')
    .innerJoin('devices', 'devices.id', 'events.device_id')
    .select(['n', 'events.id', 'type', 'at', 'body', 'device_id'])
    .where('channel_id', '=', channel.id)
    .where('catching_up_until', '<=', hub.now())
    .orderBy('at')
    .execute();
  const [first] = waiting;
  if (!first) return undefined;

  const rows =
    first.type === 'digest'
      ? [first]
      : waiting.filter((row) => row.device_id === first.device_id && row.type !== 'digest');
  const latest = rows.at(-1) ?? first;
  const device = await hub.db
    .selectFrom('devices')
    .innerJoin('children', 'children.id', 'devices.child_id')
    .select(['devices.name', 'children.name as child_name', 'status', 'last_heard_at'])
    .where('devices.id', '=', first.device_id)
    .executeTakeFirstOrThrow();
  const text = alertWords({
    childName: device.child_name,
    deviceName: device.name,
    events: rows.map(storedEvent).map(readEvent),
    status: statusOf(device),
    lastHeardAt: device.last_heard_at,
    timeZone: (await readSettings(hub.db)).time_zone,
  });
  const link = `${hub.address}/devices/${first.device_id}?at=${latest.at}`;
  return { alert: { ...text, link, id: `${latest.id}.${channel.id}` }, rows: rows.map(({ n }) => n) };
}

async function drain(hub: Hub, channel: Channel): Promise<void> {
  const update = () => hub.db.updateTable('channels').where('id', '=', channel.id);
  let { failures } = channel;
  for (let next = await nextAlert(hub, channel); next; next = await nextAlert(hub, channel)) {
    // The back-off is written first. A hub that can't write to its disk then sends nothing, instead of the same alert for ever.
    const next_try_at = hub.now() + Math.min(FIRST_RETRY * 2 ** failures, LONGEST_RETRY);
    await update().set({ next_try_at }).execute();
    try {
      await send(settingsOf(hub, channel), next.alert);
    } catch (error) {
      await update()
        .set({ failures: failures + 1, last_failure: messageOf(error) })
        .execute();
      hub.news.emit('changed');
      return;
    }
    await markWorking(hub, channel.id, next.rows);
    failures = 0;
  }
}

export async function deliverAlerts(hub: Hub): Promise<void> {
  const due = await hub.db
    .selectFrom('channels')
    .selectAll()
    .where('next_try_at', '<=', hub.now())
    .where('id', 'in', hub.db.selectFrom('deliveries').select('channel_id'))
    .execute();
  await Promise.all(due.map((channel) => drain(hub, channel)));
}
