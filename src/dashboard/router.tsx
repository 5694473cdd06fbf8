import type { ComponentChildren, VNode } from 'preact';
import { useLocation } from 'preact-iso';

/** A link that knows when it leads to the page in view. preact-iso follows it. */
export function Link({ to, kind, children }: { to: string; kind?: string; children: ComponentChildren }): VNode {
  return (
    <a href={to} class={kind} aria-current={to === useLocation().path ? 'page' : undefined}>
      {children}
    </a>
  );
}
