import { setTimeout as sleep } from 'node:timers/promises';
import { DAY, HOUR, MINUTE } from '../../src/time/time.ts';
import { LINKS } from '../support/relay.ts';
import { companionOf } from './processes.ts';
import { until } from './waiting.ts';

const STEPS = [5 * MINUTE, 2 * HOUR, 2 * DAY];
const aWhile = (luck) => sleep(luck.between(100, 1500));

async function untilRefused({ life, luck }, code) {
  const before = life.refusals[code];
  await until(`a write to be refused with ${code}`, () => life.refusals[code] !== before);
  await aWhile(luck);
}

const fill = (diskOf, code) => async (scene) => {
  const disk = diskOf(scene);
  // The store may give space back meanwhile, which whatever filled the disk would take as well.
  const topUp = setInterval(() => disk.fill(), 500);
  disk.fill();
  await untilRefused(scene, code).finally(() => clearInterval(topUp));
  disk.free();
};

const stepDeviceClock =
  (direction) =>
  async ({ laptop, luck }) => {
    const step = direction * luck.oneOf(STEPS);
    await laptop.stepClock(step);
    await aWhile(luck);
    await laptop.stepClock(-step);
  };

const stepHubClock =
  (direction) =>
  async ({ hubClock, luck }) => {
    hubClock.shift(direction * luck.oneOf(STEPS));
    await aWhile(luck);
    hubClock.shift(0);
  };

const spoilLink =
  (link) =>
  async ({ relay, luck }) => {
    const enough = relay.requests + luck.between(1, 4);
    relay.link = link;
    await until('requests to cross the relay', () => relay.requests >= enough);
    relay.link = LINKS.sound;
  };

/** A companion that keeps dying is tried again only at the tick. */
const runningCompanion = (laptop) => until('the companion', () => companionOf(laptop.child.browser));

export const LAPTOP_FAULTS = {
  async 'worker killed'({ laptop }) {
    const before = await runningCompanion(laptop);
    await laptop.devtools.send('ServiceWorker.enable');
    await laptop.devtools.send('ServiceWorker.stopAllWorkers');
    await until('the worker’s companion to go with it', () => companionOf(laptop.child.browser) !== before);
  },
  async 'browser killed'({ laptop }) {
    await laptop.kill();
    await laptop.start();
  },
  async 'companion killed'({ laptop }) {
    process.kill(await runningCompanion(laptop), 'SIGKILL');
  },
  'device clock forward': stepDeviceClock(1),
  'device clock back': stepDeviceClock(-1),
  'device disk full': fill(({ laptop }) => laptop.disk, 'child disk_full'),
  /** With unlimited storage this is what stands for a quota: there is room for a note and none for an image. */
  async 'device disk nearly full'({ laptop, life }) {
    const enough = life.captures + 3;
    const topUp = setInterval(() => laptop.disk.fill(60_000), 100);
    await until('captures to be tried', () => life.captures >= enough).finally(() => clearInterval(topUp));
    laptop.disk.free();
  },
};

export const HOME_FAULTS = {
  async 'hub killed'({ hub, luck }) {
    await hub.stop('SIGKILL');
    await aWhile(luck);
    await hub.start();
  },
  'hub disk full': fill(({ hubDisk }) => hubDisk, 'parent disk_full'),
  'hub clock forward': stepHubClock(1),
  'hub clock back': stepHubClock(-1),
  'requests dropped': spoilLink(LINKS.dropsRequests),
  'replies dropped': spoilLink(LINKS.dropsReplies),
  'requests repeated': spoilLink(LINKS.repeatsRequests),
  'old requests replayed': spoilLink(LINKS.replaysOldRequests),
  'replies repeated': spoilLink(LINKS.repeatsReplies),
};
