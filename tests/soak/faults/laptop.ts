import { companionOf } from '../processes.ts';
import { until } from '../waiting.ts';
import { aWhile, untilRefused, whileFull, wrongClock } from './either-side.ts';

/** A companion that keeps dying is tried again only at the tick. */
const runningCompanion = (laptop) => until('the companion', () => companionOf(laptop.child.browser));

/** Once its clock has gone back, Chromium rings no alarm until it restarts, and alarms are how the soak hurries it. */
const wrongDeviceClock = (direction) => async (scene) => {
  await wrongClock(scene, 'device', direction);
  await aWhile(scene.luck);
  await scene.laptop.restart();
};

export const LAPTOP_FAULTS = {
  async 'worker killed'({ laptop }) {
    const before = await runningCompanion(laptop);
    await laptop.child.stopWorker();
    await until('the worker’s companion to go with it', () => companionOf(laptop.child.browser) !== before);
  },
  'browser killed': ({ laptop }) => laptop.restart(),
  async 'companion killed'({ laptop }) {
    process.kill(await runningCompanion(laptop), 'SIGKILL');
  },
  'device clock forward': wrongDeviceClock(1),
  'device clock back': wrongDeviceClock(-1),
  'device disk full': (scene) => whileFull(scene.laptop.disk, 0, () => untilRefused(scene, 'child', scene.life.child)),
  /** With unlimited storage this is what stands for a quota: there is room for a note and none for a large image. */
  'device disk nearly full': ({ laptop, luck }) => whileFull(laptop.disk, 60_000, () => aWhile(luck)),
};
