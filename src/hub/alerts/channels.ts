import { randomUUID } from 'node:crypto';
import { ChannelSettings, type ChannelView } from '../../protocol/dashboard.ts';
import { Problem } from '../../protocol/problem.ts';
import type { Parent } from '../../schema/fields.ts';
import { change, type Hub } from '../hub.ts';
import { send } from './send.ts';

const FAILURES_BEFORE_SHOWING = 3;

export function settingsOf(hub: Hub, { settings }: { settings: ArrayBuffer }): ChannelSettings {
  return ChannelSettings.parse(JSON.parse(hub.vault.decrypt(settings).toString()));
}

export async function listChannels(hub: Hub, parent: Parent): Promise<ChannelView[]> {
  const channels = await hub.db
    .selectFrom('channels')
    .selectAll()
    .select(({ selectFrom, fn }) =>
      selectFrom('deliveries')
        .select(fn.countAll<number>().as('count'))
        .whereRef('channel_id', '=', 'channels.id')
        .as('waiting'),
    )
    .where('parent_id', '=', parent.id)
    .execute();
  return channels.map((channel) => {
    const settings = settingsOf(hub, channel);
    return {
      id: channel.id,
      kind: settings.kind,
      destination: settings.kind === 'ntfy' ? `${new URL(settings.server).host}/${settings.topic}` : settings.to,
      lastSentAt: channel.last_sent_at,
      waiting: channel.waiting ?? 0,
      failing: channel.failures >= FAILURES_BEFORE_SHOWING ? channel.last_failure : null,
    };
  });
}

export async function addChannel(hub: Hub, parent: Parent, settings: ChannelSettings): Promise<{ id: string }> {
  const id = randomUUID();
  const row = { id, parent_id: parent.id, settings: hub.vault.encrypt(JSON.stringify(settings)) };
  await change(hub, (db) => db.insertInto('channels').values(row).execute());
  return { id };
}

async function ownChannel(hub: Hub, parent: Parent, id: string): Promise<ChannelSettings> {
  const channel = await hub.db
    .selectFrom('channels')
    .select('settings')
    .where('id', '=', id)
    .where('parent_id', '=', parent.id)
    .executeTakeFirst();
  if (!channel) throw new Problem('not_found', 'You have no such alert channel. Reload the page.');
  return settingsOf(hub, channel);
}

export async function removeChannel(hub: Hub, parent: Parent, id: string): Promise<void> {
  await ownChannel(hub, parent, id);
  await change(hub, (db) => db.deleteFrom('channels').where('id', '=', id).execute());
}

export function markWorking(hub: Hub, id: string, delivered: number[] = []): Promise<void> {
  return change(hub, async (db) => {
    await db
      .updateTable('channels')
      .set({ failures: 0, next_try_at: 0, last_sent_at: hub.now() })
      .where('id', '=', id)
      .execute();
    for (const event of delivered) {
      await db.deleteFrom('deliveries').where('channel_id', '=', id).where('event', '=', event).execute();
    }
  });
}

export async function testChannel(hub: Hub, parent: Parent, id: string): Promise<void> {
  await send(await ownChannel(hub, parent, id), {
    id: randomUUID(),
    title: 'Porchlight: a test',
    body: `Alerts for ${parent.name} will arrive here.`,
    link: hub.address,
  });
  await markWorking(hub, id);
}
