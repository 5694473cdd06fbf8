import { randomUUID } from 'node:crypto';
import { alertText } from '../../messages/alerts.ts';
import { channelText } from '../../messages/channels.ts';
import { hubText } from '../../messages/hub.ts';
import { type ChannelOptions, ChannelSettings, type ChannelView } from '../../protocol/channels.ts';
import { Problem } from '../../protocol/problem.ts';
import type { Parent } from '../../schema/fields.ts';
import { Server } from '../../schema/fields.ts';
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
      ...(settings.kind === 'ntfy' && { server: Server.safeParse(settings.server).data, topic: settings.topic }),
      childId: channel.child_id,
      evening: channel.evening === 1,
      exposed: channel.exposed === 1,
      lastSentAt: channel.last_sent_at,
      waiting: channel.waiting ?? 0,
      failing: channel.failures >= FAILURES_BEFORE_SHOWING ? channel.last_failure : null,
    };
  });
}

export async function addChannel(
  hub: Hub,
  parent: Parent,
  settings: ChannelSettings,
  { childId, evening }: ChannelOptions,
): Promise<{ id: string }> {
  const id = randomUUID();
  const row = { id, parent_id: parent.id, child_id: childId, settings: hub.vault.encrypt(JSON.stringify(settings)) };
  await change(hub, async (db) => {
    if (childId && !(await db.selectFrom('children').select('id').where('id', '=', childId).executeTakeFirst())) {
      throw new Problem('not_found', hubText.noSuchChild());
    }
    await db
      .insertInto('channels')
      .values({ ...row, evening: evening ? 1 : 0 })
      .execute();
  });
  return { id };
}

async function ownChannel(hub: Hub, parent: Parent, id: string): Promise<ChannelSettings> {
  const channel = await hub.db
    .selectFrom('channels')
    .select('settings')
    .where('id', '=', id)
    .where('parent_id', '=', parent.id)
    .executeTakeFirst();
  if (!channel) throw new Problem('not_found', channelText.noSuchChannel());
  return settingsOf(hub, channel);
}

export async function changeChannel(
  hub: Hub,
  parent: Parent,
  id: string,
  { evening }: { evening: boolean },
): Promise<void> {
  await ownChannel(hub, parent, id);
  await change(hub, (db) =>
    db
      .updateTable('channels')
      .set({ evening: evening ? 1 : 0 })
      .where('id', '=', id)
      .execute(),
  );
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
    title: alertText.testTitle(),
    body: alertText.test({ parent: parent.name }),
    link: hub.address,
  });
  await markWorking(hub, id);
}
