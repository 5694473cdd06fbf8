import type { Job } from '../../src/background/log.ts';
import type { DeviceState } from '../../src/device/state.ts';

/** The worker logs a job that throws and carries on, which from outside looks just like a job with nothing to do. */
export function throwIfCrashed({ log = [] }: DeviceState, job: Job, since: number) {
  const crash = log.find((line) => line.job === job && line.at >= since);
  if (crash) throw new Error(`The worker’s ${job} crashed: ${crash.code}`);
}
