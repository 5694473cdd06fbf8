import { setTimeout as sleep } from 'node:timers/promises';

/** Waits for the condition to give something, and returns that. A condition that throws is asked again. */
export async function until(what, condition, timeouts = 90_000) {
  let cause;
  for (const deadline = Date.now() + timeouts; Date.now() < deadline; await sleep(50)) {
    try {
      const found = await condition();
      if (found) return found;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}
