import { readFileSync } from 'node:fs';
import { bareFrame } from '../../src/privacy/frame.ts';
import { exposureOf } from '../../src/privacy/private-pages.ts';

export const samples = (file: string) => readFileSync(`tests/fixtures/help/${file}`, 'utf8').trim().split('\n');

export const helplinesIn = (file: string) =>
  samples(file)
    .slice(1)
    .map((row) => row.split('\t'))
    .map(([, name = '', address = '']) => ({ name, address }));

/** With no private sites, as under the widest agreement. */
export const exposureAt = (url: string, more = {}) => exposureOf([{ ...bareFrame(url), ...more }], []);
export const exposureOfTitle = (title: string) => exposureAt('https://site.example/', { title });
export const exposureOfSearch = (words: string) =>
  exposureAt(`https://www.google.com/search?${new URLSearchParams({ q: words })}`, {
    title: `${words} - Google Search`,
  });
