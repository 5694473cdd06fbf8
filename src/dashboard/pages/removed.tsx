import type { VNode } from 'preact';
import { pairingText } from '../../messages/pairing.ts';
import { Trouble } from '../../ui/controls.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { send } from '../api.ts';

/** The browser opens this when the extension is removed. */
export function Removed({ query }: { query: URLSearchParams }): VNode {
  const text = pairingText.removed;
  const { value, error } = useLoaded(() => send('POST', 'removals', Object.fromEntries(query)), []);
  return (
    <>
      <h1>{text.title()}</h1>
      <p>
        {text.stopped()} {Boolean(value) && text.recorded()}
      </p>
      <Trouble>{error}</Trouble>
    </>
  );
}
