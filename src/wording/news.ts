import { familyText } from '../messages/family.ts';
import { momentWords } from '../messages/format.ts';
import type { News } from '../protocol/parents.ts';

function whatHappened(news: News): string {
  if (news.type === 'device_removed') return familyText.news.device_removed(news);
  return news.type === 'child_deleted' ? familyText.news.child_deleted(news) : familyText.news[news.type](news);
}

export const newsWords = (news: News, at: number, timeZone: string): string =>
  familyText.news.at({ news: whatHappened(news), at: momentWords(at, timeZone) });
