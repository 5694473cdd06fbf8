import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { encodeFrame } from '../../src/companion/framing.ts';
import { COMPANION_PROTOCOL } from '../../src/protocol/companion.ts';
import { createHousehold, DETECTED, NONE, UNABLE } from '../lab/household.ts';
import { splitTunnel } from '../lab/wireguard.ts';
import { needLab } from '../lab/world.ts';
import { companion } from '../support/child.ts';
import { cleanUp } from '../support/cleanup.ts';
import { press, sees } from '../support/page.ts';

// These run in the lab, so that the verdict doesn't depend on the network of the machine that runs them.

const GONE = 'The companion stopped answering, so VPN checks are less sure';

let household;

const ownFile = (name) => join(household.companionFolder, name);
const install = () => companion('install', household.child.home);
const signalCompanion = (signal) => household.companionPids().map((pid) => process.kill(pid, signal) && pid);
const isHeard = async () => (await household.child.status()).companion;

/** Puts a shell script in the companion's place, which notes each start. */
function replaceCompanion(script) {
  writeFileSync(ownFile('starts'), '');
  writeFileSync(ownFile('porchlight-companion'), `#!/bin/sh\necho >> '${ownFile('starts')}'\n${script}\n`);
}
const starts = () => readFileSync(ownFile('starts')).length;

function says(...messages) {
  writeFileSync(ownFile('speech'), Buffer.concat(messages.map(encodeFrame)));
  return `cat '${ownFile('speech')}'`;
}
const LISTENS = 'exec cat > /dev/null';

async function diagnosis() {
  const { popup } = household;
  await press(popup, 'Check connection');
  await sees(popup, 'The companion works', 60_000);
  const steps = await popup.$$eval('.ticks li', (items) => items.map((item) => [item.className, item.innerText]));
  await press(popup, 'Back');
  const [result, words] = steps.pop();
  expect(
    steps.map(([each]) => each),
    'the other steps hold',
  ).toEqual(Array(5).fill('ok'));
  return { result, words };
}

describe('a companion that fails', () => {
  beforeEach(async (context) => {
    needLab(context);
    household ??= await createHousehold({ withCompanion: true });
    install();
    await household.checkNow();
    await expect.poll(isHeard).toBe(true);
    await household.child.ring('tick');
  });
  afterAll(cleanUp);

  test('a crash is followed by a restart, which raises nothing even beside a split tunnel', async () => {
    const { child, world, bothSee } = household;
    const tunnel = splitTunnel(world);
    await tunnel.up();
    await bothSee('carries no web traffic');
    const before = await child.events();

    await household.endThrottle();
    const [crashed] = signalCompanion('SIGKILL');
    await expect.poll(() => household.companionPids().filter((pid) => pid !== crashed)).toHaveLength(1);
    expect((await diagnosis()).result).toBe('ok');
    for (let tick = 0; tick < 3; tick++) await child.ring('tick');
    expect(await child.events()).toEqual(before);
    await tunnel.down();
  });

  test('an episode that it opened becomes “Unable to check” when it dies, and ends only on its word', async () => {
    const { child, desktopProxy, bothSee, checkNow } = household;
    await desktopProxy.up();
    await bothSee(DETECTED);

    replaceCompanion('exit 1');
    signalCompanion('SIGKILL');
    await bothSee(UNABLE);
    await checkNow();
    expect((await child.status()).verdict).toMatchObject({ status: 'unknown', reasons: ['signal_lost'] });

    install();
    await checkNow();
    await bothSee(DETECTED);
    expect(await child.events('vpn_detected')).toHaveLength(1);
    expect(await child.events('vpn_ended')).toEqual([]);
    await desktopProxy.down();
    await bothSee(NONE);
  });

  test.for([
    ['bytes that are no message', () => `echo 'Segmentation fault'; ${LISTENS}`, 'installed but doesn’t answer'],
    ['a message that makes no sense', () => `${says({ type: 'snapshot', snapshot: 7 })}; ${LISTENS}`, 'doesn’t answer'],
    ['silence', () => LISTENS, 'installed but doesn’t answer'],
    [
      'another version',
      () => `${says({ type: 'hello', protocol: COMPANION_PROTOCOL + 1 })}; ${LISTENS}`,
      'from another version',
    ],
  ])('after %s, checks go on by WebRTC and “Check connection” says so', async ([, script, advice]) => {
    replaceCompanion(script());
    signalCompanion('SIGKILL');
    await expect.poll(isHeard).toBe(false);
    expect(await diagnosis()).toEqual({ result: 'failed', words: expect.stringContaining(advice) });
    await household.checkNow();
    await household.bothSee('network addresses look ordinary');
  });

  test('one that hangs is found out by the next check, and replaced', async () => {
    const [hung] = signalCompanion('SIGSTOP');
    await household.checkNow();
    await expect.poll(() => household.companionPids().filter((pid) => pid !== hung)).toHaveLength(1);
    await expect.poll(isHeard).toBe(true);
  });

  test('one that crashes after each snapshot is not restarted in a tight loop', async () => {
    const snapshot = { platform: 'linux', interfaces: [{ name: 'eth0', addresses: ['192.168.1.9/24'] }] };
    replaceCompanion(`${says({ type: 'snapshot', snapshot })}; sleep 0.1`);
    signalCompanion('SIGKILL');
    await expect.poll(starts).toBeGreaterThan(0);
    await sleep(4000);
    expect(starts()).toBeLessThanOrEqual(3);
  });

  test('one that was removed is named as missing, and both sides are told at the third tick', async () => {
    const { child, bothSee, eventsAtHub } = household;
    const running = household.companionPids();
    companion('uninstall', child.home);
    for (const pid of running) process.kill(pid, 'SIGKILL');
    await expect.poll(isHeard).toBe(false);
    expect(await diagnosis()).toEqual({ result: 'skipped', words: expect.stringContaining('isn’t installed') });

    const told = async () => (await eventsAtHub('coverage_changed')).filter(({ gap }) => gap === 'companion_gone');
    await child.ring('tick');
    await child.ring('tick');
    expect(await told()).toEqual([]);
    await child.ring('tick');
    await bothSee(GONE);

    install();
    await child.ring('tick');
    await expect.poll(told).toMatchObject([{ open: true }, { open: false }]);
  });

  test('an episode that only a removed one could see is closed as unseen, and checks go on by WebRTC', async () => {
    const { child, desktopProxy, bothSee, eventsAtHub } = household;
    await desktopProxy.up();
    await bothSee(DETECTED);
    const running = household.companionPids();
    companion('uninstall', child.home);
    for (const pid of running) process.kill(pid, 'SIGKILL');
    await bothSee(UNABLE);

    await household.endThrottle();
    for (let tick = 0; tick < 4; tick++) await child.ring('tick');
    await bothSee('network addresses look ordinary');
    await bothSee(GONE);
    expect((await eventsAtHub('vpn_ended')).at(-1)).toMatchObject({ unseen: true });
  });
});

describe('consent', () => {
  beforeEach(async (context) => {
    needLab(context);
    household = await createHousehold({ withCompanion: true, agreed: false });
    return cleanUp;
  });

  async function leave() {
    await household.popup.evaluate(() =>
      chrome.runtime.sendMessage({ type: 'act', action: { type: 'left', why: 'chose_to' } }),
    );
    await sees(household.popup, 'Monitoring is off');
  }
  const traces = () => ({ running: household.companionPids().length, savedHub: existsSync(ownFile('link.json')) });

  async function provokeChecks() {
    await household.browserVpns.after.up();
    await household.browserVpns.after.down();
    for (const alarm of ['tick', 'probe', 'capture']) await household.child.ring(alarm);
    for (const type of ['check_now', 'diagnose']) {
      await household.popup.evaluate((command) => chrome.runtime.sendMessage(command), { type });
    }
  }

  test('nothing starts the companion before “I agree”, and leaving stops it and deletes its saved hub', async () => {
    await sees(household.journal, 'I agree');
    replaceCompanion(LISTENS);
    await provokeChecks();
    expect(starts()).toBe(0);

    install();
    await household.agree();
    await expect.poll(traces).toEqual({ running: 1, savedHub: true });
    await leave();
    await expect.poll(traces).toEqual({ running: 0, savedHub: false });
    await provokeChecks();
    expect(traces()).toEqual({ running: 0, savedHub: false });
  });

  test('leaving deletes the saved hub even while the companion isn’t running', async () => {
    await household.agree();
    const launcher = readFileSync(ownFile('porchlight-companion'));
    replaceCompanion(`${says({ type: 'hello', protocol: COMPANION_PROTOCOL + 1 })}; ${LISTENS}`);
    signalCompanion('SIGKILL');
    await expect.poll(isHeard).toBe(false);
    await diagnosis();
    writeFileSync(ownFile('porchlight-companion'), launcher);
    await leave();
    await expect.poll(traces).toEqual({ running: 0, savedHub: false });
  });

  test('leaving deletes the saved hub although a companion is still starting', async () => {
    await household.agree();
    const launcher = readFileSync(ownFile('porchlight-companion'), 'utf8');
    replaceCompanion(`[ $(wc -l < '${ownFile('starts')}') = 1 ] && sleep 1.2\n${launcher}`);
    signalCompanion('SIGKILL');
    await expect.poll(starts).toBe(1);
    await leave();
    await expect.poll(starts).toBe(2);
    await expect.poll(traces).toEqual({ running: 0, savedHub: false });
  });
});
