import { browser } from '../device/browser.ts';
import { type DeviceState, isActive } from '../device/state.ts';
import { monitoring } from '../events/status.ts';
import { deviceText } from '../messages/device.ts';
import { statusText } from '../messages/status.ts';
import { verdictText } from '../messages/verdict.ts';

function badge(state: DeviceState): { text: string; words: string } {
  if (!isActive(state)) return { text: '', words: statusText.monitoring.left() };
  const { status } = state.ledger;
  const now = monitoring(status, Date.now());
  if (now !== 'on') return { text: deviceText.badge.off(), words: statusText.monitoring[now]() };
  return status.verdict.vpnDetected
    ? { text: deviceText.badge.vpn(), words: verdictText.status.detected() }
    : { text: deviceText.badge.on(), words: statusText.monitoring.on() };
}

/** Nothing can turn this off. */
export async function showBadge(state: DeviceState): Promise<void> {
  const { text, words } = badge(state);
  await browser.action.setBadgeBackgroundColor({ color: '#f2b84b' });
  await browser.action.setBadgeText({ text });
  await browser.action.setTitle({ title: deviceText.titled({ words }) });
}
