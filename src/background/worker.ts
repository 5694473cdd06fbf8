import { followHelp } from '../capture/trail.ts';
import { browser, openJournal } from '../device/browser.ts';
import { readState } from '../device/database.ts';
import { onProxyChange } from '../device/proxy.ts';
import { isActive } from '../device/state.ts';
import { onSwitchedOn } from '../device/switched-on.ts';
import { switchedOnAgain } from '../events/coverage.ts';
import { type AlarmName, reconcileAlarms } from './alarms.ts';
import { showBadge } from './badge.ts';
import { onAlarm } from './beat.ts';
import { captureOnce } from './capture-loop.ts';
import { answerCommand } from './commands.ts';
import { companion } from './companion.ts';
import { announceStart } from './notifications.ts';
import { react, setRemovalLink, start } from './reactions.ts';
import { afterCommit, apply } from './store.ts';
import { checkBrowserSettings, tick } from './tick.ts';
import { checkVpn, forgetAddresses, onSignalChange } from './vpn-check.ts';

// The browser delivers the event that woke the worker only to listeners that are added in its first turn.

const stateOnWaking = readState();

const ALARMS: Record<AlarmName, () => Promise<void>> = {
  tick,
  capture: captureOnce,
  probe: () => checkVpn('change'),
};
const isAlarm = (name: string): name is AlarmName => Object.hasOwn(ALARMS, name);

async function begin(): Promise<void> {
  const state = await readState();
  await announceStart(state);
  await setRemovalLink(state);
  await checkVpn('change');
  await tick();
}

function onNetworkChange(): void {
  forgetAddresses();
  start('check', onSignalChange);
}

afterCommit(react);
followHelp();
companion.onChange = onNetworkChange;
onProxyChange(() => start('check', onSignalChange));
self.addEventListener('online', onNetworkChange);

onAlarm((name) => (isAlarm(name) ? start(name, ALARMS[name]) : undefined));
browser.runtime.onMessage.addListener(answerCommand);
browser.notifications.onClicked.addListener(() => start('display', () => openJournal()));
browser.permissions.onAdded.addListener(() => start('check', checkBrowserSettings));
browser.permissions.onRemoved.addListener(() => start('check', checkBrowserSettings));

browser.runtime.onStartup.addListener(() => start('start', begin));
browser.runtime.onInstalled.addListener(({ reason }) =>
  start('start', async () => {
    await begin();
    if (reason === 'install' && !(await readState()).ledger) await openJournal();
  }),
);
onSwitchedOn(() =>
  start('start', async () => {
    const state = await stateOnWaking;
    if (!isActive(state)) return;
    const { ranAt } = state;
    if (ranAt) await apply((ledger, now) => switchedOnAgain(ledger, ranAt, now));
    await begin();
  }),
);

start('start', async () => {
  const state = await stateOnWaking;
  await showBadge(state);
  await reconcileAlarms(state);
});
