import { isVpnNotice } from '../../events/alerts.ts';
import { type RecordEvent, readEvent } from '../../events/event.ts';
import { inLanguage } from '../../messages/language.ts';
import type { Alert } from '../../protocol/alerts.ts';
import { alertLink } from '../../protocol/alerts.ts';
import { SUMMARY_HOUR } from '../../protocol/channels.ts';
import { DAY, wallClock } from '../../time/time.ts';
import { alertWords } from '../../wording/alerts.ts';
import { statusOf } from '../accounts/devices.ts';
import { languageOf } from '../accounts/language.ts';
import { type Hub, readSettings } from '../hub.ts';
import { storedEvent } from '../record/record.ts';
import type { Channel } from './channels.ts';

export type Delivery = RecordEvent & { row: number; deviceId: string };

/** Counts evenings, so that two times differ if a summary falls due between them. */
function eveningsUntil(at: number, timeZone: string): number {
  const { day, hour } = wallClock(at, timeZone);
  return Date.parse(day) / DAY + Number(hour >= SUMMARY_HOUR);
}

export const awaitsEvening = ({ evening }: Channel, event: RecordEvent, now: number, timeZone: string): boolean =>
  evening === 1 && isVpnNotice(event) && eveningsUntil(event.at, timeZone) === eveningsUntil(now, timeZone);

/** All that is due about one device goes as one message. A digest is a message of its own. */
export async function nextDeliveries(hub: Hub, channel: Channel): Promise<Delivery[]> {
  const { time_zone: timeZone } = await readSettings(hub.db);
  const rows = await hub.db
    .selectFrom('deliveries')
    .innerJoin('events', 'events.n', 'deliveries.event')
    .innerJoin('devices', 'devices.id', 'events.device_id')
    .select(['n', 'body', 'device_id'])
    .where('channel_id', '=', channel.id)
    .where('catching_up_until', '<=', hub.now())
    .orderBy('at')
    .execute();
  const due = rows
    .map((row): Delivery => ({ ...readEvent(storedEvent(row)), row: row.n, deviceId: row.device_id }))
    .filter((event) => !awaitsEvening(channel, event, hub.now(), timeZone));
  const [first] = due;
  if (first?.type === 'digest') return [first];
  return due.filter(({ deviceId, type }) => deviceId === first?.deviceId && type !== 'digest');
}

export async function alertAbout(hub: Hub, channel: Channel, deviceId: string, events: Delivery[]): Promise<Alert> {
  const device = await hub.db
    .selectFrom('devices')
    .innerJoin('children', 'children.id', 'devices.child_id')
    .select(['devices.name', 'children.name as child_name', 'status', 'last_heard_at'])
    .where('devices.id', '=', deviceId)
    .executeTakeFirstOrThrow();
  const { time_zone: timeZone } = await readSettings(hub.db);
  const words = inLanguage(await languageOf(hub.db, channel.parent_id), () =>
    alertWords({
      childName: device.child_name,
      deviceName: device.name,
      events,
      status: statusOf(device),
      lastHeardAt: device.last_heard_at,
      timeZone,
    }),
  );
  return {
    ...words,
    id: `${events.at(-1)?.id}.${channel.id}`,
    link: alertLink(hub.address, deviceId, events),
    about: channel.child_id ? events : undefined,
  };
}
