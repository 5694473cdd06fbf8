import { browser } from '../device/browser.ts';
import { MINUTE, SECOND } from '../time/time.ts';
import { setAlarm } from './alarms.ts';
import { hasClockGoneBack, update } from './store.ts';

// After the clock is set back, Chromium rings no alarm until the old time comes round. Timers go on, but only in a
// worker that is awake, and most of what could wake one depends on what is on the screen. So a paired worker stays awake.

/** The browser stops a worker 30 seconds after its last call, even in the middle of an upload. */
const BEAT = 20 * SECOND;
/** An alarm that is overdue for this many beats is not going to ring. */
const BEATS_OF_GRACE = 3;

let timer: ReturnType<typeof setInterval> | undefined;
let lateBeats = 0;
let ring: (name: string) => unknown = () => {};

/** Calls `listener` for each alarm, whether or not the browser rings it. Call this in the worker's first turn. */
export function onAlarm(listener: typeof ring): void {
  ring = listener;
  browser.alarms.onAlarm.addListener(({ name }) => {
    lateBeats = 0;
    return listener(name);
  });
}

/** Until the browser rings one again, alarms get no grace. */
export function distrustAlarms(): void {
  lateBeats = BEATS_OF_GRACE;
}

async function beat(): Promise<void> {
  const alarms = await browser.alarms.getAll();
  if (hasClockGoneBack()) await update((state) => ({ state }));
  const now = Date.now();
  const overdue = alarms.filter(({ scheduledTime }) => scheduledTime < now - SECOND);
  if (overdue.length === 0 || ++lateBeats <= BEATS_OF_GRACE) return;
  for (const { name, scheduledTime } of overdue) {
    if (name === 'tick') await setAlarm(name, MINUTE - Math.min(now - scheduledTime, BEAT));
    else await browser.alarms.clear(name);
    ring(name);
  }
}

/** Never call this because the worker has woken, or the moment would tell that a page was in use. */
export function keepBeat(wanted: boolean): void {
  if (wanted) timer ??= setInterval(() => beat().catch(() => {}), BEAT);
  else {
    clearInterval(timer);
    timer = undefined;
  }
}

/** For an upload by a worker that has no beat, as after a removal. */
export function stayingAwake<Result>(work: Promise<Result>): Promise<Result> {
  const waking = setInterval(() => browser.runtime.getPlatformInfo(), BEAT);
  return work.finally(() => clearInterval(waking));
}
