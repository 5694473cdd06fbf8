import { browser } from '../device/browser.ts';
import { type DeviceState, isActive } from '../device/state.ts';
import { messageOf } from '../protocol/problem.ts';
import { removalToken } from '../protocol/sync.ts';
import { reconcileAlarms, scheduleCapture } from './alarms.ts';
import { companion } from './companion.ts';
import { announceEvents, announceStart, showBadge } from './notifications.ts';
import { withSpace } from './space.ts';
import type { Committed } from './store.ts';
import { syncAtOnce } from './sync/sync.ts';
import { checkBrowserSettings } from './tick.ts';
import { awaitsCheck, checkVpn, forgetAddresses, isMonitoring } from './vpn-check.ts';

/** Starts work that nobody waits for. If it fails, the next tick does it again. */
export function start(work: () => Promise<unknown>): Promise<unknown> {
  return withSpace(work).catch((error: unknown) => console.error(`Porchlight will try again: ${messageOf(error)}`));
}

/** The browser opens this page when the extension is removed, which is how the hub hears of it. */
export async function setRemovalLink(state: DeviceState): Promise<void> {
  if (!isActive(state)) return browser.runtime.setUninstallURL('');
  const { hub, deviceId, secret } = state.pairing;
  await browser.runtime.setUninstallURL(`${hub}/removed?device=${deviceId}&token=${await removalToken(secret)}`);
}

function whenPairingChanges(before: DeviceState, after: DeviceState): void {
  start(() => setRemovalLink(after));
  start(() => reconcileAlarms(after));
  if (!isActive(after)) {
    companion.forget();
    forgetAddresses();
    return;
  }
  if (!isActive(before)) start(() => announceStart(after));
  start(checkBrowserSettings);
  start(() => checkVpn('change'));
}

/** What follows from a commit, whichever part of the worker made it. */
export function react({ before, after, events }: Committed): void {
  const changed = (part: (state: DeviceState) => unknown): boolean =>
    JSON.stringify(part(before)) !== JSON.stringify(part(after));
  const statusChanged = changed(({ ledger }) => ledger?.status);

  start(() => showBadge(after));
  start(() => announceEvents(events));
  if (statusChanged || events.some(({ origin, type }) => origin === 'device' && type !== 'screenshot'))
    start(syncAtOnce);

  if (changed((state) => isActive(state) && state.pairing.hub)) whenPairingChanges(before, after);
  else if (isActive(after)) {
    if (changed(({ ledger }) => ledger?.status.terms.intervalMinutes)) start(() => scheduleCapture(after));
    // Losing or regaining the hub is the one sign of a network change that a sleeping worker gets.
    if (changed(({ trouble }) => Boolean(trouble)) || (statusChanged && awaitsCheck(after)))
      start(() => checkVpn('change'));
    if (!isMonitoring(after, Date.now())) forgetAddresses();
  }
}
