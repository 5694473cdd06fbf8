import type { VNode } from 'preact';
import { recordText } from '../messages/record.ts';
import { useLocation } from './use-location.ts';

interface Section {
  /** Its address after the #. */
  id: string;
  label: string;
  content: VNode;
}

/** Sections of one page, each with an address of its own. The first shows unless another is asked for. */
export function Tabs({ sections }: { sections: [Section, ...Section[]] }): VNode {
  const hash = useLocation().hash.slice(1);
  const current = sections.find(({ id }) => id === hash) ?? sections[0];
  return (
    <>
      <nav class="tabs" aria-label={recordText.sections()}>
        {sections.map(({ id, label }) => (
          <a key={id} href={`#${id}`} aria-current={id === current.id ? 'page' : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <div key={current.id} class="stack">
        {current.content}
      </div>
    </>
  );
}
