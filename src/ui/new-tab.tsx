import type { ComponentChildren, VNode } from 'preact';

/** Makes a message's words a link that leaves this page open, and tells the other page nothing of it. */
export const inNewTab =
  (href: string) =>
  (words: ComponentChildren): VNode => (
    <a href={href} target="_blank" rel="noreferrer">
      {words}
    </a>
  );
