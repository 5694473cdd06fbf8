import { strFromU8, unzipSync } from 'fflate';
import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { archiveFiles } from '../../src/events/archive.ts';
import { readEvent } from '../../src/events/event.ts';
import { Credentials, NewParent, Renaming } from '../../src/protocol/dashboard.ts';
import { CodeRequest } from '../../src/protocol/pairing-codes.ts';
import { parse } from '../../src/protocol/parse.ts';
import { SentStatus } from '../../src/protocol/status.ts';
import { PASSWORD } from '../support/parent.ts';
import { pairedWorker } from '../unit/worker/harness.ts';

const OVERRIDES = /[\u202a-\u202e\u2066-\u2069]/;
const HALF_EMOJI = '😀'.slice(0, 1);
const LONG = 'A long enough start for the encoder to take its other way: ';
const WHOLE = ['שרה\u200f (אמא)', 'علی\u200cرضا', '👨‍👩‍👧', '🏳️‍🌈', '🏴󠁧󠁢󠁳󠁣󠁴󠁿', 'क्\u200dष', '1️⃣'];
const INVISIBLE = [
  '\u200b',
  '\u200d\u2060',
  '\u3164',
  '\u2800 \u00ad',
  '\u200f\ufe0f',
  '\u{e0067}',
  '\u0301',
  '\u202e',
];

async function readableWorker() {
  const worker = await pairedWorker();
  const { id } = await worker.request({ type: 'proposal', changes: { detail: 'readable' } });
  await worker.ring('tick');
  await worker.act({ type: 'proposal_answered', proposal: id, accepted: true });
  return worker;
}

async function onBothSides(worker, id, field) {
  await worker.ring('tick');
  return [await worker.events(), await worker.parent.events()].map(
    (all) => all.find((event) => event.id === id)[field],
  );
}

test('a title is the same on both sides, with no override or half emoji, and with joined ones whole', async () => {
  const worker = await readableWorker();
  for (const [title, kept] of [
    [LONG + HALF_EMOJI, `${LONG}\ufffd`],
    [HALF_EMOJI, '\ufffd'],
    ['photo\u202egnp.exe', 'photo gnp.exe'],
    [`${'a'.repeat(199)}😀`, 'a'.repeat(199)],
    ['\u200b\u2066', undefined],
    [WHOLE.join(' '), WHOLE.join(' ')],
  ]) {
    worker.computer.page.title = title;
    expect(await onBothSides(worker, (await worker.capture()).id, 'title')).toEqual([kept, kept]);
  }
});

test('what either side types is kept in the same way', async () => {
  const worker = await pairedWorker();
  const [typed, kept] = [`${LONG}\u2067${WHOLE.join(' ')}${HALF_EMOJI}`, `${LONG}${WHOLE.join(' ')}\ufffd`];
  await worker.act({ type: 'note', about: 'today', text: typed });
  const [note] = await worker.events('note');
  const proposal = await worker.request({ type: 'proposal', changes: { detail: 'readable' }, reason: typed });
  expect(await onBothSides(worker, note.id, 'text')).toEqual([kept, kept]);
  expect(await onBothSides(worker, proposal.id, 'reason')).toEqual([kept, kept]);
});

test('a title that the last release kept as it came is clean on the hub and in both sides’ exports', async () => {
  const worker = await readableWorker();
  const old = { ...(await worker.capture()), title: `${LONG.trim()}\u202egnp.exe${HALF_EMOJI}` };
  const database = await openDB('porchlight');
  await database.put('events', old).finally(() => database.close());
  await worker.ring('tick');

  const kept = `${LONG}gnp.exe\ufffd`;
  expect([readEvent(old).title, (await worker.parent.events({ type: 'screenshot' }))[0].title]).toEqual([kept, kept]);
  const files = [];
  for await (const { input } of archiveFiles({ events: [old], timeZone: 'UTC', image: async () => undefined }))
    files.push(input);
  const [{ id }] = (await worker.parent.family()).children;
  const zip = await (await worker.parent.fetch('GET', `/api/children/${id}/export`)).arrayBuffer();
  for (const [name, bytes] of Object.entries(unzipSync(new Uint8Array(zip))))
    if (/record\./.test(name)) files.push(strFromU8(bytes));
  expect(files).toHaveLength(4);
  for (const file of files) {
    expect(file).toContain('gnp.exe\ufffd');
    expect(file).not.toMatch(OVERRIDES);
  }
});

const NAMINGS = [
  (name) => parse(NewParent, { token: 'token', name, password: PASSWORD }).name,
  (name) => parse(CodeRequest, { childName: name }).childName,
  (name) => parse(Renaming, { name }).name,
];

test('a new name may be right-to-left or a joined emoji, and may not be invisible', () => {
  for (const naming of NAMINGS) {
    expect(WHOLE.map(naming)).toEqual(WHOLE);
    for (const name of INVISIBLE) expect(() => naming(name)).toThrow('name” can’t be empty');
  }
});

test('an invisible note, reason or label is refused', async () => {
  const worker = await pairedWorker();
  for (const text of INVISIBLE) {
    await expect(worker.act({ type: 'note', about: 'today', text })).rejects.toThrow('“text” can’t be empty');
    await expect(worker.act({ type: 'proposal', changes: { reminders: true }, reason: text })).rejects.toThrow(
      '“reason” can’t be empty',
    );
    await expect(worker.request({ type: 'network_marked', notice: 'any', label: text })).rejects.toThrow(
      '“label” can’t be empty',
    );
  }
});

test('invisible text that the last release accepted still signs in, syncs and opens', async () => {
  const worker = await pairedWorker();
  const name = '\u200b';
  const [agreed] = await worker.events('agreed');
  expect(parse(Credentials, { name, password: PASSWORD }).name).toBe(name);
  expect(parse(SentStatus, { ...(await worker.status()), childName: name }).childName).toBe(name);
  expect(readEvent({ ...agreed, type: 'note', about: 'today', text: name, by: { side: 'child', name } }).type).toBe(
    'note',
  );
});
