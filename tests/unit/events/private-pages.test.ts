import { expect, test } from 'vitest';
import { HELPLINES, SUPPORT_SITES } from '../../../src/privacy/helplines.ts';
import { isPrivateLink } from '../../../src/privacy/private-pages.ts';
import { readSites } from '../../../src/privacy/sites.ts';

test('every helpline and its subdomains are private, whatever the agreement says', () => {
  for (const site of Object.values(HELPLINES).flat()) {
    for (const link of [`https://${site}/`, `https://chat.${site}./x`, `HTTPS://WWW.${site.toUpperCase()}:8443`]) {
      expect(isPrivateLink(link, []), link).toBe(true);
    }
  }
});

test.each([
  'https://www.google.com/search?q=suicide+hotline',
  'https://www.google.co.uk/search?client=x&q=my%20dad%20hits%20me',
  'https://www.bing.com/search?q=I+don%E2%80%99t+want+to+live',
  'https://duckduckgo.com/?q=SELF-HARM+help',
  'https://search.yahoo.com/search?p=am+i+gay',
  'https://search.brave.com/search?q=childline+number',
  'https://www.ecosia.org/search?q=how+to+report+abuse',
  'https://www.startpage.com/sp/search?query=eating+disorder',
  'https://yandex.com/search/?text=kids+help+phone',
  'https://www.youtube.com/results?search_query=being+bullied+at+school',
  'https://www.google.com/#q=depresi%C3%B3n',
  'https://www.google.de/search?q=nummer+gegen+kummer',
  'https://www.google.com/url?url=https%3A%2F%2Fwww.childline.org.uk%2F',
  'https://l.example.com/?u=https%253A%252F%252F988lifeline.org',
  'https://www-papyrus--uk-org.translate.goog/',
  'https://web.archive.org/web/2024/https://rainn.org/',
  'https://www.google.com/search?q=100%+depressed',
])('a search for help, or a link that leads to a helpline, is private: %s', (link) => {
  expect(isPrivateLink(link, [])).toBe(true);
});

test.each([
  'https://www.google.com/search?q=maths+homework+help',
  'https://www.google.com/search?q=grape+jelly+recipe',
  'https://www.google.com/search?q=std%3A%3Avector',
  'https://tsunami.org/',
  'https://nami.org.example.com/',
  'https://example.org/remind.org.uk',
])('a look-alike is not private: %s', (link) => {
  expect(isPrivateLink(link, SUPPORT_SITES)).toBe(false);
});

test.each([
  ['a.example\r\nb.example\n\n', ['a.example', 'b.example']],
  ['A.Example,b.example ; c.example,', ['a.example', 'b.example', 'c.example']],
  ['https://WWW.A.example:8080/path?x=1#y, www.a.example.', ['a.example']],
  ['https://a.example/maps/@1,2,3z', ['a.example']],
  ['https://a.example/page,b.example,https://c.example/', ['a.example', 'b.example', 'c.example']],
  ['\ufeff- “a.example”\n• <b.example>\n*.c.example', ['a.example', 'b.example', 'c.example']],
  ['1. a.example\n2) b.example', ['a.example', 'b.example']],
  [
    'Bücher.example、пример.рф，例え。テスト',
    ['xn--bcher-kva.example', 'xn--e1afmkfd.xn--p1ai', 'xn--r8jz45g.xn--zckzah'],
  ],
  ['ａ．ｅｘａｍｐｌｅ\u200b', ['a.example']],
  ['', []],
])('private sites are read as people paste them: %j', (pasted, sites) => {
  expect(readSites(pasted)).toEqual({ sites, unreadable: [] });
});

test('what is not a site is named, and never silently dropped', () => {
  expect(readSites('a.example reddit 42 http://')).toEqual({
    sites: ['a.example'],
    unreadable: ['reddit', '42', 'http://'],
  });
});

test('a site pasted in another script covers its own pages', () => {
  expect(isPrivateLink('https://почта.пример.рф/', readSites('пример.рф').sites)).toBe(true);
});
