import { rmSync } from 'node:fs';
import { unwatchedBrowser } from '../../support/unwatched.ts';
import { kill } from '../laptop.ts';
import { until } from '../waiting.ts';

const counterOf = async (child) => (await child.state()).pairing.counter;

/** The laptop syncs before its copy does, so the copy is the one to stop. The audit shows that it left nothing behind. */
async function copyProfile({ laptop, calendar, life }) {
  await laptop.kill();
  const home = laptop.copyProfile();
  await laptop.start();
  const copiedAt = await counterOf(laptop.child);
  await until('the laptop to sync', async () => {
    await laptop.child.command({ type: 'check_now' });
    return (await counterOf(laptop.child)) > copiedAt + 1 && !(await laptop.child.state()).trouble;
  });

  const twin = await unwatchedBrowser({ home, through: calendar.clocks.device.through });
  await twin.act({ type: 'proposal', changes: { privateSites: { add: ['twin.example'] } } }).catch(() => {});
  await until('the copy to stop', async () => {
    await twin.command({ type: 'check_now' });
    const { isTwin, trouble, log } = await twin.state();
    if (isTwin) return true;
    throw new Error(JSON.stringify({ trouble, log }));
  });
  life.twins++;
  await kill(twin);
  rmSync(home, { recursive: true, maxRetries: 5 });
}

export const TWIN_FAULTS = { 'profile copied': copyProfile };
