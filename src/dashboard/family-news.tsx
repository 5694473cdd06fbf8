import type { VNode } from 'preact';
import { familyText } from '../messages/family.ts';
import type { Family } from '../protocol/dashboard.ts';
import { newsWords } from '../protocol/news.ts';
import { Button } from '../ui/controls.tsx';
import { send } from './api.ts';

/** What other parents have done. Each stays until this parent marks it. */
export function FamilyNews({ family }: { family: Family }): VNode {
  return (
    <>
      {family.news.map((news) => (
        <div key={news.id} class="aside row spread" role="status">
          <span>{newsWords(news, news.at, family.timeZone)}</span>
          <Button onPress={() => send('DELETE', `news/${news.id}`)}>{familyText.news.read()}</Button>
        </div>
      ))}
    </>
  );
}
