import pLimit from 'p-limit';
import { addressLabel, type LocalAddress, learn } from '../detection/addresses.ts';
import { judge, type Signals } from '../detection/judge.ts';
import { type Uplink, uplinksUnder } from '../detection/network.ts';
import { readState } from '../device/database.ts';
import { readProxy } from '../device/proxy.ts';
import { type ActiveState, type DeviceState, isActive } from '../device/state.ts';
import { seeCompanion } from '../events/coverage.ts';
import { withMemory } from '../events/ledger.ts';
import { arriveAt } from '../events/networks.ts';
import { giveUpEpisode, nextNotice } from '../events/notices.ts';
import { monitoring } from '../events/status.ts';
import { closeProbePage, probeAddresses } from '../offscreen/probe.ts';
import { hasPassed, MINUTE, SECOND } from '../time/time.ts';
import { setAlarm } from './alarms.ts';
import { companion } from './companion.ts';
import { keyedHash } from './keyed-hash.ts';
import { update } from './store.ts';

/** Nothing makes WebRTC's probes come closer together than this. Without the companion, each tick after it has one. */
const THROTTLE = 30 * SECOND;
/** The companion reports changes itself. A little under five minutes, so that it ends before every fifth tick. */
const COMPANION_GAP = 5 * MINUTE - 10 * SECOND;

type Occasion = 'routine' | 'change';

/** The last probe's addresses, in memory only. Absent when this worker has none that it can still trust. */
let probed: { local?: LocalAddress[] } | undefined;
const oneAtATime = pLimit(1);

export function isMonitoring(state: DeviceState, now: number): state is ActiveState {
  return isActive(state) && monitoring(state.ledger.status, now) === 'on';
}

/** Monitoring is on, and nothing has been checked since it started or resumed. */
export function awaitsCheck(state: DeviceState): boolean {
  return isMonitoring(state, Date.now()) && state.ledger.status.verdict.reasons.includes('not_checked');
}

function hashedUplinks(signals: Signals, hashKey: string): Promise<Uplink[]> {
  return Promise.all(
    uplinksUnder(signals).map(async ({ subnet, router }) => ({
      subnet: await keyedHash(hashKey, subnet),
      router: router && (await keyedHash(hashKey, router)),
    })),
  );
}

/** Judges what is known now, without probing. */
async function judgeNow(): Promise<void> {
  await update(async (state, now) => {
    if (!isActive(state)) return undefined;
    const { snapshot } = companion;
    const seen = seeCompanion(state.ledger, Boolean(snapshot), now);
    const ledger = companion.isLost ? giveUpEpisode(seen, companion.condition === 'missing', now) : seen;
    if (monitoring(ledger.status, now) !== 'on') return { state: { ...state, ledger } };

    const signals = { snapshot, proxy: await readProxy(), local: probed?.local, baseline: ledger.memory.baseline };
    const verdict = judge(signals, ledger.memory.openedBy);
    // A worker that has just woken knows less than the stored verdict does, until its first probe.
    const lostItsSignal = companion.isLost && ledger.memory.openedBy === 'companion';
    if (!snapshot && !probed && !verdict.vpnDetected && !lostItsSignal) return { state: { ...state, ledger } };

    const placed = arriveAt(
      withMemory(ledger, { baseline: learn(signals) }),
      await hashedUplinks(signals, state.hashKey),
      now,
    );
    return { state: { ...state, ledger: nextNotice(placed, verdict, now) } };
  });
}

const noteProbe = (): Promise<unknown> =>
  update((state, now) => (isActive(state) ? { state: { ...state, probedAt: now } } : undefined));

async function probeIfDue(occasion: Occasion): Promise<void> {
  const state = await readState();
  const now = Date.now();
  if (!isMonitoring(state, now)) return;
  const gap = occasion === 'routine' && companion.snapshot ? COMPANION_GAP : THROTTLE;
  if (!hasPassed(gap, state.probedAt, now)) {
    if (occasion === 'change') await setAlarm('probe', (state.probedAt ?? now) + THROTTLE - now);
    return;
  }
  await companion.refresh({ thorough: occasion === 'change' });
  // The companion overrules WebRTC, whose probe is the costliest thing that the worker does.
  if (occasion === 'routine' && companion.snapshot) {
    await noteProbe();
    return;
  }
  const withKey = async (address: string): Promise<LocalAddress> => ({
    address,
    key: await keyedHash(state.hashKey, addressLabel(address)),
  });
  // Before, in case the worker stops, and after, since the gap counts from the end of a probe however long it took.
  await noteProbe();
  const addresses = await probeAddresses();
  await noteProbe();
  probed = { local: addresses && (await Promise.all(addresses.map(withKey))) };
}

/** The companion is heard first, so that WebRTC can't open an episode that it would have overruled. */
export async function checkVpn(occasion: Occasion): Promise<void> {
  const state = await readState();
  if (!isActive(state)) return;
  await companion.connect(state.pairing);
  await oneAtATime(probeIfDue, occasion);
  if (companion.snapshot || !isMonitoring(state, Date.now())) await oneAtATime(closeProbePage);
  await judgeNow();
}

export function forgetAddresses(): void {
  probed = undefined;
  oneAtATime(closeProbePage).catch(() => undefined);
}

/** A snapshot or a proxy is judged at once. Only without the companion is there anything more to learn from WebRTC. */
export async function onSignalChange(): Promise<void> {
  const state = await readState();
  if (!isActive(state)) return;
  await judgeNow();
  if (companion.condition === 'missing') await checkVpn('change');
  // One that has crashed gets time to come back, before WebRTC says what it might have overruled.
  else if (!companion.snapshot) await setAlarm('probe', THROTTLE);
}
