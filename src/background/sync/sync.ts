import { pushIn, retrySoon, syncDirectly } from './direct.ts';

export const sync = syncDirectly;

export async function syncAtOnce(): Promise<void> {
  if (!(await pushIn())) await retrySoon();
}
