import { setTimeout as rest } from 'node:timers/promises';

const TURN = 10;

/** For long work that awaits only the database, which never lets another request in. Await the result between pieces. */
export function givingWay(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < TURN) return;
    await rest(1);
    since = performance.now();
  };
}
