import type { VNode } from 'preact';
import { controlText } from '../messages/controls.ts';
import { language, limitationsPath } from '../messages/language.ts';
import { inNewTab } from './new-tab.tsx';

export function Brand(): VNode {
  return (
    <span class="brand">
      <img src="/icons/lantern.svg" alt="" width="28" height="28" />
      {controlText.brand()}
    </span>
  );
}

/** Both builds have this page, made from docs/limitations.md. */
export function LimitationsLink(): VNode {
  return inNewTab(limitationsPath(language()))(controlText.limitations());
}
