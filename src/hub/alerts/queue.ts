import { MINUTE, SECOND } from '../../time/time.ts';
import type { Hub } from '../hub.ts';
import type { Database } from '../store/tables.ts';
import { type Channel, markFailed, markWorking, readableTopic, settingsOf } from './channels.ts';
import { alertAbout, type Delivery, nextDeliveries } from './next-alert.ts';
import { send } from './send.ts';
import { notYetOnTopic } from './send-ntfy.ts';

export const restAfter = (failures: number): number => Math.min(5 * SECOND * 2 ** (failures - 1), 15 * MINUTE);

/** A device or an earlier try may have alerted a child's own topic without learning that it had, so the hub looks first. */
async function deliver(hub: Hub, channel: Channel, due: Delivery[]): Promise<void> {
  const topic = readableTopic(hub, channel);
  const events = topic ? await notYetOnTopic(topic, due) : due;
  if (events[0]) await send(settingsOf(hub, channel), await alertAbout(hub, channel, events[0].deviceId, events));
}

async function drain(hub: Hub, channel: Channel): Promise<void> {
  let { failures } = channel;
  for (let due = await nextDeliveries(hub, channel); due.length > 0; due = await nextDeliveries(hub, channel)) {
    // The back-off is written first. A hub that can't write to its disk then sends nothing, instead of the same alert for ever.
    const next_try_at = hub.uptime() + restAfter(failures + 1);
    await hub.db.updateTable('channels').set({ next_try_at }).where('id', '=', channel.id).execute();
    try {
      await deliver(hub, channel, due);
    } catch (error) {
      return markFailed(hub, channel.id, error, failures + 1);
    }
    await markWorking(
      hub,
      channel.id,
      due.map(({ row }) => row),
    );
    failures = 0;
  }
}

/** A retry is timed by uptime, which begins again with the hub. */
export async function retryAtOnce(db: Database): Promise<void> {
  await db.updateTable('channels').set({ next_try_at: 0 }).where('next_try_at', '>', 0).execute();
}

export async function deliverAlerts(hub: Hub): Promise<void> {
  const due = await hub.db
    .selectFrom('channels')
    .selectAll()
    .where('next_try_at', '<=', hub.uptime())
    .where('id', 'in', hub.db.selectFrom('deliveries').select('channel_id'))
    .execute();
  await Promise.all(due.map((channel) => drain(hub, channel)));
}
