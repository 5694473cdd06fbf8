import type { Selectable } from 'kysely';
import { familyText } from '../../messages/family.ts';
import { inLanguage } from '../../messages/language.ts';
import { newsWords } from '../../protocol/news.ts';
import { hasPassed } from '../../time/time.ts';
import { languageOf } from '../accounts/language.ts';
import { storedNews } from '../accounts/news.ts';
import { change, type Hub, readSettings } from '../hub.ts';
import type { Tables } from '../store/tables.ts';
import { markFailed, markWorking, settingsOf } from './channels.ts';
import { restAfter } from './queue.ts';
import { send } from './send.ts';

/** About a day's worth. A topic that went with its child can't be mended or removed, so its tries have to end. */
const MOST_TRIES = 100;

async function deliver(hub: Hub, row: Selectable<Tables['family_news']>, settings: ArrayBuffer): Promise<void> {
  const { id, channel_id: channelId, failures } = row;
  const { time_zone: timeZone } = await readSettings(hub.db);
  const words = inLanguage(await languageOf(hub.db, row.parent_id), () => ({
    title: familyText.news.title(),
    body: newsWords(storedNews(row), row.at, timeZone),
  }));
  // Counted as failed first, so that a hub that can't write to its disk sends nothing, instead of the same news for ever.
  await hub.db
    .updateTable('family_news')
    .set({ failures: failures + 1, tried_at: hub.now() })
    .where('id', '=', id)
    .execute();
  try {
    await send(settingsOf(hub, { settings }), { ...words, id, link: hub.address });
    if (channelId) await markWorking(hub, channelId);
  } catch (error) {
    if (channelId) return markFailed(hub, channelId, error, failures + 1);
    if (failures < MOST_TRIES) return;
  }
  await change(hub, (db) => db.deleteFrom('family_news').where('id', '=', id).execute());
}

export async function deliverNews(hub: Hub): Promise<void> {
  const rows = await hub.db
    .selectFrom('family_news')
    .leftJoin('channels', 'channels.id', 'family_news.channel_id')
    .selectAll('family_news')
    .select('channels.settings as current')
    .orderBy('at')
    .execute();
  await Promise.all(
    rows.map((row) => {
      const settings = row.current ?? row.settings;
      const isDue = hasPassed(restAfter(row.failures), row.tried_at ?? undefined, hub.now());
      return settings && isDue ? deliver(hub, row, settings) : undefined;
    }),
  );
}
