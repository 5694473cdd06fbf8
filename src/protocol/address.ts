import { deviceText } from '../messages/device.ts';
import { squeezed } from '../schema/text.ts';
import { DEFAULT_PORT } from './identity.ts';
import { Problem } from './problem.ts';

const EXAMPLE = { example: `192.168.1.10:${DEFAULT_PORT}` };

/** The hub's origin, from an address as people type it: any case, spaces, no scheme, or a whole dashboard link. */
export function parseHubAddress(typed: string): string {
  const text = squeezed(typed.normalize('NFKC'))
    .replace(/^["'<“‘]+|["'>”’.,]+$/g, '')
    .replace(/^(https?)[:;]?[/\\]+/i, '$1://');
  if (!text) throw new Problem('bad_address', deviceText.emptyAddress(EXAMPLE));

  const hasScheme = text.includes('://');
  const link = hasScheme ? text : `http://${text}`;
  // URL would fill in the missing parts of a number such as 192.168.1, and so name some other computer.
  const isPartOfAnAddress = /^https?:\/\/\d+(\.\d+){0,2}([:/]|$)/i.test(link);
  if (!URL.canParse(link) || !/^https?:/i.test(link) || isPartOfAnAddress) {
    throw new Problem('bad_address', deviceText.badAddress(EXAMPLE));
  }
  const url = new URL(link);
  if (!hasScheme && !/^[^/]*:\d+(\/|$)/.test(text)) url.port = String(DEFAULT_PORT);
  return url.origin;
}
