import type { VNode } from 'preact';
import type { Terms } from '../../agreement/terms.ts';
import { counted, nameList } from '../../messages/format.ts';
import type { Parent } from '../../schema/fields.ts';
import { termWords } from '../../wording/terms.ts';
import { Sample } from './sample.tsx';

export function TermsSummary({ terms, parents }: { terms: Terms; parents: Parent[] }): VNode {
  const rows = { 'Who can look': nameList(parents.map(({ name }) => name)), ...termWords(terms) };
  return (
    <>
      <dl class="terms">
        {Object.entries(rows).map(([label, words]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{words}</dd>
          </div>
        ))}
      </dl>
      <details>
        <summary>{counted(terms.privateSites.length, 'private site')}, besides the helplines</summary>
        <p class="muted">{terms.privateSites.join(', ') || 'None. Either of you can propose some.'}</p>
      </details>
      <Sample detail={terms.detail} />
    </>
  );
}
