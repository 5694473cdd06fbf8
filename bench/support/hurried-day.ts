import { encodeFrame } from '../../src/companion/framing.ts';
import { DAY, MINUTE } from '../../src/time/time.ts';

// Loaded into the companion before it starts. Each wait between polls passes at once, and a day later it ends.

const REFRESH_GAP = 5 * MINUTE;
const startedAt = Date.now();
let now = startedAt;
let refreshedAt = now;

const realTimeout = setTimeout;
const NEVER = 2 ** 31 - 1;

function hurried(work: () => void, delay: number): NodeJS.Timeout {
  const handle = realTimeout(() => {}, NEVER);
  setImmediate(() => {
    clearTimeout(handle);
    now += delay;
    if (now - startedAt >= DAY) process.exit();
    work();
    if (now - refreshedAt < REFRESH_GAP) return;
    refreshedAt = now;
    process.stdin.emit('data', encodeFrame({ type: 'refresh' }));
  });
  return handle;
}

Date.now = () => now;
Object.assign(globalThis, { setTimeout: hurried });
