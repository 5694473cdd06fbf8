import { deepEqual } from 'fast-equals';
import type { Snapshot } from '../detection/snapshot.ts';
import { hasPassed } from '../time/time.ts';
import { networkMarker } from './marks.ts';
import { readQuickSnapshot, readSnapshot, withProxy } from './snapshot.ts';
import type { System } from './systems/system.ts';

const POLL_MS = 1400;
/** A new uplink's router reaches the neighbour cache a moment after its address does. */
const SETTLE_MS = 5000;
/** A gap this long between polls was a sleep, and the computer may have woken in another home with the same address. */
const SLEEP_MS = 20_000;
/** For what no mark shows. */
const REREAD_MS = 10 * 60_000;
/** The extension waits 8 s for an answer, and a cold PowerShell can take longer. */
const STAND_IN_MS = 4000;

interface Listener {
  onSnapshot(snapshot: Snapshot): void;
  onFailure(): void;
}

export interface Watch {
  /** Reports even if nothing has changed. Reads afresh too, but with costly tools only if `thorough`. */
  refresh(thorough?: boolean): void;
}

/** Reports at once and on each change. Cheap marks are polled, and the system's tools run only when one moves. */
export function watchSystem(system: System, listener: Listener, markNetwork = networkMarker(system)): Watch {
  let marks: { network?: string; proxy?: string } = {};
  let readAt = 0;
  let settleAt = Number.POSITIVE_INFINITY;
  let snapshot: Snapshot | undefined;
  let reported: Snapshot | undefined;
  let answerOwed = true;
  let readOwed = true;
  let polledAt = Date.now();
  let timer: NodeJS.Timeout | undefined;

  function report(latest: Snapshot): void {
    if (answerOwed || !deepEqual(latest, reported)) listener.onSnapshot(latest);
    answerOwed = false;
    reported = latest;
  }

  /** While the tools are slow, what is known without them stands in. */
  async function readInTime(moved: boolean): Promise<Snapshot> {
    let reading = true;
    let standIn = moved ? undefined : snapshot;
    const standIns = setInterval(async () => {
      standIn ??= await readQuickSnapshot(system, snapshot).catch(() => undefined);
      if (reading && standIn) report(standIn);
    }, STAND_IN_MS);
    return readSnapshot(system, snapshot).finally(() => {
      reading = false;
      clearInterval(standIns);
    });
  }

  async function poll(forced: boolean): Promise<void> {
    const now = Date.now();
    const before = marks;
    marks = { network: await markNetwork(snapshot), proxy: system.proxyMark() };
    const moved = marks.network !== before.network || now - polledAt > SLEEP_MS;
    const old = hasPassed(system.costlyTools?.rereadAfter ?? REREAD_MS, readAt, now);
    const proxyBefore = snapshot?.systemProxy;
    if (forced || moved || old || now >= settleAt) {
      readAt = now;
      if (moved) settleAt = now + SETTLE_MS;
      else if (now >= settleAt) settleAt = Number.POSITIVE_INFINITY;
      snapshot = await readInTime(moved);
    } else if (snapshot && marks.proxy !== before.proxy) snapshot = await withProxy(system, snapshot);
    // A setting that is put back at once may never move its mark.
    if (proxyBefore && snapshot?.systemProxy !== proxyBefore) settleAt = now + SETTLE_MS;
    if (snapshot && (answerOwed || snapshot !== reported)) report(snapshot);
  }

  async function tick(): Promise<void> {
    const forced = readOwed;
    readOwed = false;
    timer = undefined;
    await poll(forced).catch(() => {
      if (answerOwed || reported) listener.onFailure();
      answerOwed = false;
      snapshot = reported = undefined;
      settleAt = Date.now() + SETTLE_MS;
    });
    polledAt = Date.now();
    timer = setTimeout(tick, readOwed ? 0 : POLL_MS);
  }

  void tick();
  return {
    refresh(thorough = false) {
      answerOwed = true;
      readOwed ||= thorough || !system.costlyTools;
      if (!timer) return;
      clearTimeout(timer);
      void tick();
    },
  };
}
