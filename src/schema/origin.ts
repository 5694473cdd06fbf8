import { squeezed } from './text.ts';

/** A server's address as people type it, made into an origin if it is one. */
export function originOf(typed: string): string {
  const text = squeezed(typed);
  const link = text.includes('://') ? text : `https://${text}`;
  return URL.canParse(link) ? new URL(link).href.replace(/\/+$/, '') : text;
}

export const isOrigin = (link: string): boolean =>
  /^https?:/.test(link) && URL.canParse(link) && new URL(link).origin === link;
