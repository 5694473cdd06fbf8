import { setTimeout as rest } from 'node:timers/promises';

const TURN = 10;

/** For long work that awaits only the database, which never lets another request in. Await the result between pieces. */
export function givingWay(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    const worked = performance.now() - since;
    if (worked < TURN) return;
    // A request takes several turns of the event loop, and shouldn't meet another long piece at each.
    await rest(worked / 4);
    since = performance.now();
  };
}
