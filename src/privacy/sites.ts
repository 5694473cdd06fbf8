export const SITE_PATTERN = /^(?=.{1,253}$)([a-z0-9_-]+\.)+[a-z0-9-]+$/;

/** A site's name as the record and the agreement write it: lower case, in ASCII, without `www.` or a final dot. */
export function siteOf(link: string): string | undefined {
  if (!URL.canParse(link)) return undefined;
  return new URL(link).hostname.replace(/^www\.(?=.*\.)|\.$/g, '') || undefined;
}

export interface PastedSites {
  sites: string[];
  unreadable: string[];
}

/** A comma inside a link's path belongs to the link, unless another site follows it. */
function splitAtCommas(word: string): string[] {
  const pieces = word.split(/[,;、،]/);
  const link = pieces.findIndex((piece) => /\w\//.test(piece));
  return pieces.filter((piece, index) => link < 0 || index <= link || /^https?:|^[^/]+\.\p{L}{2,}/iu.test(piece));
}

/** Reads a list as people paste it: links or names, any case or script, split by commas, spaces or lines. */
export function readSites(pasted: string): PastedSites {
  const entries = pasted
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/^\s*\d+[.)]\s/gm, '')
    .split(/\s+/)
    .flatMap(splitAtCommas)
    .map((word) => word.replace(/^["'“‘<([*•.-]+|["'”’>)\]]+$/g, ''))
    .filter(Boolean);

  const sites = new Set<string>();
  const unreadable: string[] = [];
  for (const entry of entries) {
    const site = siteOf(/^https?:\/\//i.test(entry) ? entry : `http://${entry}`);
    if (site && SITE_PATTERN.test(site) && /\p{L}|\d\.\d/u.test(entry)) sites.add(site);
    else unreadable.push(entry);
  }
  return { sites: [...sites].sort(), unreadable };
}

export function isOnDomain(site: string, domain: string): boolean {
  return site === domain || site.endsWith(`.${domain}`);
}
