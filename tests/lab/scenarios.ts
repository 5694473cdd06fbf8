import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../src/time/time.ts';
import { sees } from '../support/page.ts';
import { DETECTED, NONE } from './household.ts';
import { killSwitch } from './kill-switch.ts';
import { dockerBridge, otherNetwork, secondCable } from './links.ts';
import { openVpn } from './openvpn.ts';
import { until } from './processes.ts';
import { splitTunnel, wireGuard } from './wireguard.ts';

const TIMEOUT = 40 * SECOND;
/** Longer than the companion's slowest poll, so that a false alarm has had its chance. */
const WATCH_TIME = 5 * SECOND;
const WAITING_WORDS = 'The record waits here';

/**
 * `vpn` is the truth. The rest says what is special without the companion:
 * `pushed`, the browser announces it; `unseen`, nothing shows it; `needsRoute`, only a route tells it from a VPN.
 */
export const SCENARIOS = [
  { name: 'WireGuard, arbitrary name, policy routing', vpn: true, pieces: ({ world }) => [wireGuard(world)] },
  { name: 'OpenVPN, two half routes', vpn: true, pieces: ({ world }) => [openVpn(world)] },
  ...['before', 'after'].map((order) => ({
    name: `SOCKS proxy, extension installed ${order} ours`,
    vpn: true,
    proxy: true,
    pushed: true,
    cutsOff: ({ withCompanion }) => !withCompanion,
    pieces: ({ browserVpns }) => [browserVpns[order]],
  })),
  { name: 'System proxy', vpn: true, proxy: true, unseen: true, pieces: ({ desktopProxy }) => [desktopProxy] },
  {
    name: 'WireGuard with a kill switch',
    vpn: true,
    cutsOff: () => true,
    pieces({ world }) {
      const tunnel = wireGuard(world);
      return [killSwitch(world, tunnel), tunnel];
    },
  },
  { name: 'Split tunnel', vpn: false, needsRoute: true, pieces: ({ world }) => [splitTunnel(world)] },
  { name: 'Docker-like bridge', vpn: false, pieces: ({ world }) => [dockerBridge(world)] },
  { name: 'Second cable', vpn: false, pieces: ({ world }) => [secondCable(world)] },
  { name: 'Move to another network', vpn: false, pieces: ({ world }) => [otherNetwork(world)] },
];

/** Whether the design allows this scenario a wrong verdict. With the companion it allows none. */
export const isExcused = ({ unseen, needsRoute }, { withCompanion }) => !withCompanion && Boolean(unseen || needsRoute);

export const verdictOn = (page) => page.$eval('.verdict', ({ innerText }) => innerText);

/** When the page first showed the notice, by the machine's clock, or undefined if it never did. */
export async function noticeShownAt(page) {
  const showing = (words) => document.querySelector('.verdict')?.textContent.includes(words) && Date.now();
  const found = await page.waitForFunction(showing, { polling: 20, timeout: TIMEOUT }, DETECTED).catch(() => {});
  return found?.jsonValue();
}

/** Sets a scenario up, reports what both sides showed, and puts everything back. */
export async function play(scenario, household) {
  const { child, popup, dashboard, withCompanion } = household;
  const earlier = (await child.events('vpn_detected')).length;
  const cutOff = scenario.cutsOff?.(household) ?? false;
  const expectsNotice = scenario.vpn && !isExcused(scenario, household);
  const pressed = !withCompanion && !scenario.pushed;
  const pieces = scenario.pieces(household);

  await popup.bringToFront();
  const showing = Promise.all((expectsNotice ? [popup, ...(cutOff ? [] : [dashboard])] : []).map(noticeShownAt));
  for (const piece of pieces) await piece.up();
  if (pressed) await household.checkNow();
  const shownAt = await showing;
  if (!expectsNotice) {
    if (withCompanion) await sleep(WATCH_TIME);
    await household.checkNow();
  }

  const notices = (await child.events('vpn_detected')).slice(earlier);
  const { verdict } = await child.status();
  const result = { verdict, notices, pressed, cutOff, onPopup: await verdictOn(popup) };
  if (expectsNotice && shownAt.every(Boolean)) result.delay = Math.max(...shownAt) - pieces.at(-1).upAt;
  if (cutOff) {
    await sees(popup, WAITING_WORDS, TIMEOUT);
    result.explanation = await popup.$$eval('.aside', (asides) => asides.map(({ innerText }) => innerText).join(' '));
  } else {
    await child.ring('tick');
    await sees(dashboard, result.onPopup.split('\n')[0]);
  }
  result.onDashboard = await verdictOn(dashboard);
  result.viaCompanion = Boolean((await child.state()).viaCompanion);

  result.upAt = pieces.at(-1).upAt;
  result.endedAt = Date.now();
  for (const piece of pieces.reverse()) await piece.down();
  await household.checkNow();
  await until('the record has arrived', async () => {
    await child.ring('tick');
    return (await child.store('outbox')).length === 0;
  });
  await household.bothSee(NONE);
  result.noticesAtHub = (await household.eventsAtHub('vpn_detected')).slice(earlier);
  return result;
}

/** 'right', 'miss' or 'false alarm'. A notice that never reaches the parent is a miss. */
export function outcomeOf({ vpn }, { delay, noticesAtHub }) {
  if (vpn) return delay !== undefined && noticesAtHub.length > 0 ? 'right' : 'miss';
  return noticesAtHub.length > 0 ? 'false alarm' : 'right';
}
