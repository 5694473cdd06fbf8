import { speaksOfHelp } from './help-words.ts';
import { HELPLINES } from './helplines.ts';
import { isOnDomain, siteOf } from './sites.ts';

/** What one frame of a tab shows of itself. It is judged and dropped, never stored. */
export interface Frame {
  url: string;
  title: string;
  referrer: string;
  /** The addresses of the frames inside it, which may not have loaded. */
  embedded: string[];
  /** What is typed in its search boxes. */
  searches: string[];
  showsSecretField: boolean;
  /** Marks the dashboard, at whatever address it is reached. */
  isPorchlight: boolean;
}

const SEARCH_PARAMETERS = /^(q|query|search\w*|p|text|wd|word|k|keywords?|s|term|oq|as_q|prompt)$/i;
const ALL_HELPLINES = Object.values(HELPLINES).flat();

const unescaped = (text: string): string => new URLSearchParams(`=${text.replaceAll('&', ' ')}`).get('') ?? '';

/** Every site that a link names: its own, and any that it redirects to, translates or archives. */
function sitesNamedBy(link: string): string[] {
  const own = siteOf(link) ?? '';
  const translated = own.match(/^(.+)\.translate\.goog$/)?.[1]?.replace(/--?/g, (dash) => (dash === '-' ? '.' : '-'));
  const mentioned = unescaped(unescaped(link))
    .toLowerCase()
    .split(/[^a-z0-9.-]+/);
  return [own, translated ?? '', ...mentioned].filter(Boolean);
}

function searchesIn(link: string): string[] {
  if (!URL.canParse(link)) return [];
  const { searchParams, hash, pathname } = new URL(link);
  const parameters = [...searchParams, ...new URLSearchParams(hash.slice(1))];
  const typed = parameters.filter(([name]) => SEARCH_PARAMETERS.test(name)).map(([, value]) => value);
  return /\/search\//.test(pathname) ? [...typed, unescaped(pathname)] : typed;
}

export function isPrivateLink(link: string, privateSites: string[]): boolean {
  const domains = [...ALL_HELPLINES, ...privateSites];
  return (
    sitesNamedBy(link).some((site) => domains.some((domain) => isOnDomain(site, domain))) ||
    searchesIn(link).some(speaksOfHelp)
  );
}

/** The referrer counts because helplines hand their chats to other companies' sites. */
export function isPrivateFrame(frame: Frame, privateSites: string[]): boolean {
  return (
    frame.showsSecretField ||
    frame.isPorchlight ||
    [frame.url, frame.referrer, ...frame.embedded].some((link) => isPrivateLink(link, privateSites)) ||
    [frame.title, ...frame.searches].some(speaksOfHelp)
  );
}
