import { deepEqual } from 'fast-equals';
import { browser } from '../device/browser.ts';
import { LEAST_MOVE } from '../device/clock.ts';
import { type DeviceState, isActive, isPaired } from '../device/state.ts';
import { laneOf } from '../events/traits.ts';
import { removalToken } from '../protocol/sync.ts';
import { reconcileAlarms, scheduleCapture } from './alarms.ts';
import { showBadge } from './badge.ts';
import { distrustAlarms, keepBeat } from './beat.ts';
import { companion } from './companion.ts';
import { type Job, logFailure } from './log.ts';
import { announceEvents, announceStart } from './notifications.ts';
import { withSpace } from './space.ts';
import type { Committed } from './store.ts';
import { syncAtOnce } from './sync/sync.ts';
import { checkBrowserSettings } from './tick.ts';
import { awaitsCheck, checkVpn, forgetAddresses, isMonitoring } from './vpn-check.ts';

/** Starts work that nobody waits for. If it fails, the next tick does it again. */
export function start(job: Job, work: () => Promise<unknown>): Promise<unknown> {
  return withSpace(work).catch((error: unknown) => logFailure(job, error));
}

/** The browser opens this page when the extension is removed, which is how the hub hears of it. */
export async function setRemovalLink(state: DeviceState): Promise<void> {
  if (!isActive(state)) return browser.runtime.setUninstallURL('');
  const { hub, deviceId, secret } = state.pairing;
  await browser.runtime.setUninstallURL(`${hub}/removed?device=${deviceId}&token=${await removalToken(secret)}`);
}

function whenPairingChanges(before: DeviceState, after: DeviceState): void {
  start('start', () => setRemovalLink(after));
  start('alarms', () => reconcileAlarms(after));
  if (!isActive(after)) {
    start('check', () => companion.forget());
    forgetAddresses();
    return;
  }
  if (!isActive(before)) start('display', () => announceStart(after));
  start('check', checkBrowserSettings);
  start('check', () => checkVpn('change'));
}

/** What follows from a commit, whichever part of the worker made it. */
export function react({ before, after, events }: Committed): void {
  const changed = (part: (state: DeviceState) => unknown): boolean => !deepEqual(part(before), part(after));
  const statusChanged = changed(({ ledger }) => ledger?.status);

  keepBeat(isPaired(after));
  if ((before.clock?.seenAt ?? 0) - (after.clock?.seenAt ?? Infinity) > LEAST_MOVE / 2) {
    distrustAlarms();
    start('alarms', () => reconcileAlarms(after));
  }

  // The hours begin and end with no change of status, so each tick's commit counts too.
  if (statusChanged || changed(({ ranAt, language }) => [ranAt, language])) start('display', () => showBadge(after));
  if (events.length > 0) start('display', () => announceEvents(events));
  if (statusChanged || events.some(({ origin, type }) => origin === 'device' && laneOf(type) === 'urgent')) {
    start('sync', syncAtOnce);
  }

  if (changed((state) => [isActive(state) && state.pairing.hub, Boolean(state.ledger)]))
    whenPairingChanges(before, after);
  else if (isActive(after)) {
    if (changed(({ ledger }) => ledger?.status.terms.intervalMinutes)) start('alarms', () => scheduleCapture(after));
    // Losing or regaining the hub is a sign that the network has changed.
    if (changed(({ trouble }) => Boolean(trouble)) || (statusChanged && awaitsCheck(after))) {
      start('check', () => checkVpn('change'));
    }
    if (!isMonitoring(after, Date.now())) forgetAddresses();
  }
}
