import type { ComponentChildren, VNode } from 'preact';
import { controlText } from '../messages/controls.ts';

const SIGNS = { ok: '✓', failed: '✕', skipped: '○' };

export interface Tick {
  label: string;
  result: keyof typeof SIGNS;
  advice: ComponentChildren;
}

export function Ticks({ ticks }: { ticks: Tick[] }): VNode {
  return (
    <ul class="ticks">
      {ticks.map(({ label, result, advice }, place) => (
        <li key={place} class={result}>
          <span role="img" aria-label={controlText.tick[result]()}>
            {SIGNS[result]}
          </span>
          <div>
            {result === 'failed' ? <strong>{label}</strong> : label}
            {advice && <small>{advice}</small>}
          </div>
        </li>
      ))}
    </ul>
  );
}
