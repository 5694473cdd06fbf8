import type { VNode } from 'preact';
import { HELPLINES } from '../privacy/helplines.ts';

export function Help(): VNode {
  return (
    <section class="card stack">
      <h2>Getting help is private</h2>
      <p>
        These sites are never captured, and no parent can change that. Nor are searches for help. To a parent, time
        there looks the same as time away from the computer.
      </p>
      <p class="aside">
        Your browser’s own history still shows what you visit. A private window keeps no history, and Porchlight never
        captures one. If you are in danger now, call your local emergency number.
      </p>
      {Object.entries(HELPLINES).map(([region, sites]) => (
        <div key={region}>
          <h3>{region}</h3>
          <p class="row links">
            {sites.map((site) => (
              <a key={site} href={`https://${site}`} target="_blank" rel="noreferrer">
                {site}
              </a>
            ))}
          </p>
        </div>
      ))}
    </section>
  );
}
