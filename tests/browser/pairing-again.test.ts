import { afterEach, expect, test } from 'vitest';
import { topicsOf } from '../../src/protocol/letters.ts';
import { childsBrowser } from '../support/child.ts';
import { cleanUp } from '../support/cleanup.ts';
import { act, writeNote } from '../support/commands.ts';
import { serve } from '../support/hub.ts';
import { familyWithMailbox } from '../support/mailbox.ts';
import { press, sees } from '../support/page.ts';
import { firstParent } from '../support/parent.ts';
import { needPrograms } from '../support/programs.ts';
import { releaseBuild } from '../support/release.ts';

afterEach(cleanUp);

const LEAVE = { type: 'left', why: 'chose_to' };

async function pair(child, address, parent) {
  const journal = await child.connect(address, await parent.code());
  await press(journal, 'I agree');
  await sees(journal, 'Monitoring is on');
  await expect.poll(async () => (await parent.devices())[0].state).toBe('paired');
  return journal;
}

test('a device that comes back reaches the hub through a mailbox of new topics', async (context) => {
  needPrograms(context, 'ntfy');
  const family = await familyWithMailbox();
  const { parent, child, deviceId, relay, mailbox, topics } = family;
  await parent.call('DELETE', `/api/devices/${deviceId}`);
  await child.ring('tick');
  const journal = await pair(child, relay.address, parent);

  family.leaveHome();
  await writeNote(journal, 'From school');
  await expect.poll(() => parent.events({ type: 'note' }), { timeout: 20_000 }).toMatchObject([{ deviceId }]);
  const fresh = await topicsOf((await child.state()).pairing.secret);
  expect(await mailbox.ntfy.messages(fresh.toHub)).not.toEqual([]);
  expect(await mailbox.ntfy.messages(topics.toHub)).toEqual([]);
});

test('with the release’s hub a browser pairs again as a new device, and keeps its private sites', async () => {
  const [hub, child] = await Promise.all([serve({ bin: releaseBuild().bin }), childsBrowser()]);
  const parent = await firstParent(hub);
  await child.holdAlarms();
  const journal = await pair(child, hub.address, parent);
  const [{ id, status }] = await parent.devices();
  const privateSites = [...status.terms.privateSites, 'diary.example'];
  await parent.request(id, { type: 'proposal', terms: { ...status.terms, privateSites } });
  await child.ring('tick');
  await act(journal, LEAVE);
  await expect.poll(parent.devices).toMatchObject([{ state: 'ended' }]);

  await pair(child, hub.address, parent);
  expect(await parent.devices()).toMatchObject([
    { status: { terms: { privateSites: expect.arrayContaining(privateSites) } } },
    { id, state: 'ended' },
  ]);
});

test('the release’s extension pairs again as a new device, with a name of its own', async () => {
  const [hub, child] = await Promise.all([serve(), childsBrowser({ extension: releaseBuild().extension })]);
  const parent = await firstParent(hub);
  await act(await pair(child, hub.address, parent), LEAVE);
  await expect.poll(parent.devices).toMatchObject([{ state: 'ended' }]);
  const [{ name }] = await parent.devices();
  await pair(child, hub.address, parent);
  expect(await parent.devices()).toMatchObject([{ name: `${name} 2` }, { name, state: 'ended' }]);
});
