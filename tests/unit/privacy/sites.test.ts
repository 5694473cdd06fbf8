import { expect, test } from 'vitest';
import { isPrivateAddress } from '../../../src/privacy/addresses.ts';
import { readSites } from '../../../src/privacy/sites.ts';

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
  expect(isPrivateAddress('https://почта.пример.рф/', readSites('пример.рф').sites)).toBe(true);
});
