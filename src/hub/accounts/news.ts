import { randomUUID } from 'node:crypto';
import { News } from '../../protocol/news.ts';
import type { ParentsView } from '../../protocol/parents.ts';
import type { Channel } from '../alerts/channels.ts';
import { change, type Hub } from '../hub.ts';
import type { Database } from '../store/tables.ts';

interface Occasion {
  /** The parent who did it, or whom it befell. */
  parentId: string;
  childId?: string;
  now: number;
}

export const storedNews = ({ body }: { body: string }): News => News.parse(JSON.parse(body));

/** A child's devices can read that child's topic, so it gets no news of a sibling. News of no child goes to one such topic. */
function channelsFor(channels: Channel[], childId?: string): Channel[] {
  const topics = channels.filter(({ child_id }) => child_id !== null && child_id === (childId ?? child_id));
  return [...channels.filter(({ child_id }) => child_id === null), ...topics.slice(0, childId ? undefined : 1)];
}

export async function tellOtherParents(db: Database, news: News, { parentId, childId, now }: Occasion): Promise<void> {
  const placeOf = ({ id, child_id, settings }: Channel) =>
    child_id && news.type === 'child_deleted' ? { settings: Buffer.from(settings) } : { channel_id: id };
  for (const { id } of await db.selectFrom('parents').select('id').where('id', '!=', parentId).execute()) {
    const channels = await db
      .selectFrom('channels')
      .selectAll()
      .where('parent_id', '=', id)
      .orderBy('exposed')
      .execute();
    const row = { parent_id: id, at: now, body: JSON.stringify(news) };
    for (const place of [{}, ...channelsFor(channels, childId).map(placeOf)]) {
      await db
        .insertInto('family_news')
        .values({ id: randomUUID(), ...row, ...place })
        .execute();
    }
  }
}

const unread = (db: Database, parentId: string) =>
  db
    .selectFrom('family_news')
    .where('parent_id', '=', parentId)
    .where('channel_id', 'is', null)
    .where('settings', 'is', null);

export async function unreadNews(db: Database, parentId: string): Promise<ParentsView['news']> {
  const rows = await unread(db, parentId).select(['id', 'at', 'body']).orderBy('at').execute();
  return rows.map((row) => ({ ...storedNews(row), id: row.id, at: row.at }));
}

export async function markRead(hub: Hub, parentId: string, id: string): Promise<void> {
  await change(hub, (db) =>
    db.deleteFrom('family_news').where('id', '=', id).where('id', 'in', unread(db, parentId).select('id')).execute(),
  );
}
