import { expect, test } from 'vitest';
import { withLine } from '../../../src/protocol/log.ts';
import { LINKS, pairedWorker } from './harness.ts';

test('“Check connection” lists what failed by time, job and code, with no site, title or address', async () => {
  const worker = await pairedWorker();
  worker.link = () => Promise.reject(new TypeError('Failed to fetch http://127.0.0.1:8420'));
  await worker.ring('tick');
  worker.browser.tabs.query = () => Promise.reject(new RangeError('“My diary” at https://diary.example/'));
  await expect(worker.capture()).rejects.toThrow('crashed');
  worker.link = LINKS.up;

  expect((await worker.command({ type: 'diagnose' })).log).toEqual([
    { at: Date.now(), job: 'sync', code: 'unreachable', times: 1 },
    { at: Date.now(), job: 'capture', code: 'RangeError', times: 1 },
  ]);
});

test('a page that can’t be read leaves no line, as no other skip does', async () => {
  const worker = await pairedWorker();
  worker.browser.scripting.executeScript = () => Promise.reject(new Error('Cannot access https://988lifeline.org/'));
  expect(await worker.capture()).toBeUndefined();
  expect((await worker.state()).log).toBeUndefined();
});

test('the list stays short, a repeated fault keeps one line, and only a code gets in', () => {
  const codes = [...Array.from({ length: 30 }, (_, each) => `fault_${each}`), ...Array(50).fill('diary.example')];
  const log = codes.reduce((so, code, at) => withLine(so, 'sync', code, at), []);
  expect(log).toHaveLength(20);
  expect(log.at(-1)).toEqual({ at: 79, job: 'sync', code: 'unknown', times: 50 });
});
