import { DIRECTORY_PAGES, DIRECTORY_SITES } from './data/directory.ts';
import { KNOWN_SITES, LISTED_SITES, NAME_PARTS } from './data/help-sites.ts';
import { CARRIERS } from './data/places.ts';
import { wordsOf } from './phrases.ts';
import { entriesOf, percentDecoded } from './plain-text.ts';
import { isOnDomain, siteOf } from './sites.ts';

const LISTED = [DIRECTORY_SITES, DIRECTORY_PAGES, LISTED_SITES, KNOWN_SITES].flatMap(entriesOf);
const HELP_SITES = LISTED.filter((entry) => !entry.includes('/'));
const HELP_PAGES = LISTED.filter((entry) => entry.includes('/')).map((entry) => new URL(`https://${entry}`));
const HELP_NAME = new RegExp(entriesOf(NAME_PARTS).join('|'));
const DESTINATION = /^(u|url|uri|to|link|target|dest|destination|redirect\w*)$/i;

/** Makes a test for links out of one of the lists in data/places.ts. */
export function placeTest(list: string): (link: string) => boolean {
  const places = entriesOf(list).map((place) =>
    place.replace(/\.(\*)?(?![^[]*\])/g, (_dot, anyEnding) => (anyEnding ? '(\\.com?)?\\.[a-z]{2,3}' : '\\.')),
  );
  const pattern = new RegExp(`^([^/]+\\.)?(${places.join('|')})`);
  return (link) => URL.canParse(link) && pattern.test(siteOf(link) + new URL(link).pathname);
}

const isCarrier = placeTest(CARRIERS);

/** Whatever in the text could be a site's name, with its path. */
export function linksIn(text: string): string[] {
  const found = percentDecoded(percentDecoded(text)).matchAll(/(?<![\w.-])(?=([\w-]+(?:\.[\w-]+)+(?:\/[^\s?#&]*)?))/g);
  return [...found].map(([, link]) => `https://${link}`);
}

/** The pages that a link really shows: its own, and any that it redirects to, translates or archives. */
function pagesShownBy(link: string): string[] {
  if (!URL.canParse(link)) return [];
  const { pathname, search, hash, hostname } = new URL(link);
  const translated = hostname.match(/^(.+)\.translate\.goog$/)?.[1];
  if (translated) return [`https://${translated.replace(/--?/g, (dash) => (dash === '-' ? '.' : '-'))}${pathname}`];
  return isCarrier(link) ? [link, ...linksIn(pathname + search + hash)] : [link];
}

function isBelow(path: string, page: string): boolean {
  return path === page || (page !== '/' && path.startsWith(`${page}/`));
}

function isHelpline(link: string): boolean {
  const site = siteOf(link);
  if (!site) return false;
  const path = new URL(link).pathname.toLowerCase();
  return (
    HELP_SITES.some((domain) => isOnDomain(site, domain)) ||
    HELP_PAGES.some(({ hostname, pathname }) => site === hostname && isBelow(path, pathname)) ||
    (HELP_NAME.test(site) && !wordsOf(site).includes('_'))
  );
}

/** Whether a link shows a helpline, or one of the agreement's private sites. */
export function isPrivateAddress(link: string, privateSites: string[]): boolean {
  return pagesShownBy(link).some(
    (page) => isHelpline(page) || privateSites.some((domain) => isOnDomain(siteOf(page) ?? '', domain)),
  );
}

/** An unknown site that is handed a private address may show it, or may ignore it. */
export function mayCarryPrivatePage(link: string, privateSites: string[]): boolean {
  if (!URL.canParse(link)) return false;
  const { searchParams, pathname } = new URL(link);
  const handed = [...searchParams].filter(([name]) => DESTINATION.test(name)).map(([, value]) => value);
  return [...handed, pathname].flatMap(linksIn).some((page) => isPrivateAddress(page, privateSites));
}
