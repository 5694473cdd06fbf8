import type { VNode } from 'preact';
import { installText } from '../../messages/install.ts';
import { SharedBrowser } from '../../ui/shared-browser.tsx';
import { CompanionSteps, StepsFor } from '../install/steps.tsx';
import { useTarget } from '../install/target.tsx';

/** For the child's computer, where nobody signs in. */
export function Install(): VNode {
  const { target, chooser } = useTarget();
  return (
    <>
      <h1>{installText.title()}</h1>
      <section class="card stack">
        <SharedBrowser />
      </section>
      <section class="card stack">
        <h2>{installText.extension()}</h2>
        {chooser}
        <StepsFor {...target} />
        <p>{installText.pairing.rich({ address: <code>{location.origin}</code> })}</p>
      </section>
      <section class="card stack">
        <h2>{installText.companion.title()}</h2>
        <p>{installText.companion.about()}</p>
        <CompanionSteps {...target} />
      </section>
    </>
  );
}
