import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { EXTENSION } from '../support/child.ts';
import { cleanUp, scratchFolder } from '../support/cleanup.ts';
import { act, writeNote } from '../support/commands.ts';
import { holdsBytes } from '../support/data-folder.ts';
import { seed } from '../support/device-store.ts';
import { pairedFamily } from '../support/family.ts';
import { serve } from '../support/hub.ts';
import { press, sees, stopsSeeing, textOf } from '../support/page.ts';
import { releaseBuild } from '../support/release.ts';
import { vpnExtension } from '../support/vpn-extension.ts';

// In each half one family lives through the tests in order, and ends by updating the older program.

const DETECTED = 'VPN detected - monitoring may be limited';
const ids = (rows) => rows.map(({ id }) => id).sort();
const answer = ({ id }, accepted) => ({ type: 'proposal_answered', proposal: id, accepted });
let family;

const atHub = async () => (await family.parent.devices())[0];
const request = (action) => family.parent.request(family.deviceId, action);
const tick = () => family.child.ring('tick');

async function expectOneRecord() {
  await tick();
  await expect.poll(() => family.child.store('outbox')).toEqual([]);
  expect(ids(await family.parent.events())).toEqual(ids(await family.child.events()));
}

async function liveAnOrdinaryDay() {
  const { child, parent, journal, deviceId } = family;
  await family.visit('example.org');
  expect(await family.capture()).toBe(true);
  const vpn = await vpnExtension(child.browser);
  await vpn.up();
  await writeNote(journal, 'For the game');
  await request({ type: 'note', about: 'today', text: 'That’s fine' });
  await tick();
  const [{ id }] = await child.events('screenshot');
  expect((await parent.fetch('GET', `/api/devices/${deviceId}/screenshots/${id}`)).status).toBe(200);
  family.page = await family.dashboard();
  for (const page of [journal, family.page]) await sees(page, DETECTED);
  await vpn.down();
  await family.page.goto('about:blank');
  await expectOneRecord();
  expect(await child.events('looked')).not.toEqual([]);
}

describe('the release’s hub with this extension', () => {
  beforeAll(async () => {
    family = await pairedFamily({ startHub: () => serve({ bin: releaseBuild().bin }) });
  });
  afterAll(cleanUp);

  test('they pair and share one record, on terms that the hub can show', async () => {
    await liveAnOrdinaryDay();
    expect((await family.child.state()).pairing.hubVersion).toBe('0.1.0');
    expect((await family.child.status()).terms).toMatchObject({ video: false, mailbox: null });
    await expect(act(family.journal, { type: 'proposal', changes: { pictures: false } })).rejects.toThrow(
      'older version',
    );
  });

  test('the child’s proposals are shown in turn, and a yes undoes none of a parent’s two narrowings', async () => {
    const { child, journal, page } = family;
    await act(journal, { type: 'proposal', changes: { intervalMinutes: 25 } });
    await act(journal, { type: 'proposal', changes: { reminders: true } });
    await tick();
    const { terms } = (await atHub()).status;
    await request({ type: 'proposal', terms: { ...terms, keepDays: 7 } });
    await request({ type: 'proposal', terms: { ...terms, privateSites: [...terms.privateSites, 'diary.example'] } });
    await tick();
    await page.goto(`${family.hub.address}/devices/${family.deviceId}`);
    await sees(page, 'Robin proposes a change');
    expect(await page.$eval('.asking ul', ({ innerText }) => innerText)).toMatch(
      /^Screenshots: About every 25 [^\n]*$/,
    );
    await page.goto('about:blank');

    await request(answer((await atHub()).status.proposals[0], true));
    await tick();
    const status = await child.status();
    expect(status).toMatchObject({
      terms: { intervalMinutes: 25, keepDays: 7 },
      proposals: [{ changes: { reminders: true } }],
    });
    expect(status.terms.privateSites).toContain('diary.example');
    await expect.poll(async () => (await atHub()).status.proposals).toMatchObject([{ terms: { reminders: true } }]);
    await expectOneRecord();
  });

  test('taking back promises neither that nobody looked, nor that the hub’s copy has gone', async () => {
    const popup = await family.child.popup();
    await press(popup, 'Take it back');
    await sees(popup, 'A parent may have looked at it');
    await sees(popup, 'parents can still see it until they update the hub');
    expect(await textOf(popup)).not.toContain('from the hub when');
    await press(popup, 'Take it back');
    await stopsSeeing(popup, 'example.org');
    await tick();
    expect(await family.parent.events({ type: 'taken_back' })).toHaveLength(1);
    expect(await family.parent.events({ type: 'screenshot' })).toHaveLength(1);
    expect(await family.child.events('hub_copy_deleted')).toEqual([]);
  });

  test('an entry that the hub refuses holds nothing up, and both sides are told', async () => {
    const [before, terms] = [{ video: false }, { video: true }];
    await seed(family.child, [{ id: 'newer', type: 'agreement_changed', before, terms, message: 'It changed' }]);
    await writeNote(family.journal, 'Written afterwards');
    await expect.poll(async () => (await atHub()).status.gaps).toEqual(['entries_refused']);
    expect((await family.parent.events({ type: 'note' }))[0].text).toBe('Written afterwards');
    await tick();
    expect(ids(await family.child.store('outbox'))).toEqual(['newer']);
  });

  test('once updated, the hub takes that entry, deletes what was taken back, and asks about the new term', async () => {
    const { hub, child } = family;
    await hub.stop();
    await serve({ data: hub.data, port: hub.port });
    await tick();
    await expect.poll(async () => (await atHub()).status).toMatchObject({ gaps: [], version });
    await expectOneRecord();
    expect(await child.events('hub_copy_deleted')).toMatchObject([{ lookedBy: [], unsure: true }]);
    expect(holdsBytes(hub.data, 'example.org')).toBe(false);
    expect(await child.status()).toMatchObject({
      terms: { video: false },
      proposals: [{ changes: { reminders: true } }, { changes: { video: true } }],
    });
  });
});

describe('this hub with the release’s extension', () => {
  let extension;
  beforeAll(async () => {
    extension = join(scratchFolder(), 'extension');
    cpSync(releaseBuild().extension, extension, { recursive: true });
    family = await pairedFamily({ extension });
  });
  afterAll(cleanUp);

  test('they pair and share one record, on terms that the extension can keep to', async () => {
    await liveAnOrdinaryDay();
    expect((await atHub()).status.terms).toMatchObject({ video: false, mailbox: null });
    await expect(request({ type: 'proposal', changes: { pictures: false } })).rejects.toThrow('older version');
  });

  test('changes sent before a sync all arrive, and the child is asked to undo none', async () => {
    for (const changes of [{ detail: 'readable' }, { intervalMinutes: 10 }, { keepDays: 7 }]) {
      await request({ type: 'proposal', changes });
    }
    await tick();
    const narrowed = { intervalMinutes: 10, keepDays: 7 };
    expect(await family.child.status()).toMatchObject({
      terms: { ...narrowed, detail: 'blurred' },
      proposals: [{ terms: { ...narrowed, detail: 'readable' } }],
    });
    await expect
      .poll(async () => (await atHub()).status.proposals.map(({ changes }) => changes))
      .toEqual([{ detail: 'readable' }]);
  });

  test('a yes to the child’s proposal undoes nothing that a parent narrowed meanwhile', async () => {
    const { child, journal } = family;
    await act(journal, answer((await child.status()).proposals[0], true));
    await act(journal, { type: 'proposal', terms: { ...(await child.status()).terms, intervalMinutes: 25 } });
    await tick();
    await request({ type: 'proposal', changes: { detail: 'blurred', privateSites: { add: ['diary.example'] } } });
    await tick();
    await expect.poll(async () => (await atHub()).status.terms.detail).toBe('blurred');
    const { proposals } = (await atHub()).status;
    expect(proposals.map(({ changes }) => changes)).toEqual([{ intervalMinutes: 25 }]);

    const yes = await request(answer(proposals[0], true));
    await family.parent.call('DELETE', `/api/devices/${family.deviceId}/requests/${yes.id}`);
    expect((await atHub()).requests).toEqual([]);
    await request(answer(proposals[0], true));
    await tick();
    const status = await child.status();
    expect(status).toMatchObject({ terms: { intervalMinutes: 25, detail: 'blurred' }, proposals: [] });
    expect(status.terms.privateSites).toContain('diary.example');
    await expectOneRecord();
  });

  test('once updated, the extension keeps its record, outbox and proposal, and is asked about the new term', async () => {
    const { child, journal, hub } = family;
    await act(journal, { type: 'proposal', terms: { ...(await child.status()).terms, reminders: true } });
    await request({ type: 'proposal', changes: { keepDays: 5 } });
    await tick();
    await hub.stop();
    await writeNote(journal, 'Waiting');
    const record = await child.events();

    rmSync(extension, { recursive: true });
    cpSync(EXTENSION, extension, { recursive: true });
    await child.browser.installExtension(extension);
    await expect.poll(() => child.inWorker(() => chrome.runtime.getManifest().version)).toBe(version);
    await child.holdAlarms();
    await hub.start();

    await expectOneRecord();
    expect(await child.events()).toEqual(expect.arrayContaining(record));
    const { terms, proposals } = await child.status();
    expect(terms).toMatchObject({ keepDays: 5, video: false });
    expect(proposals.map(({ changes }) => changes)).toEqual([{ reminders: true }, { video: true }]);
  });
});
