import { browser, openJournal } from '../device/browser.ts';
import { readState } from '../device/database.ts';
import { onProxyChange } from '../device/proxy.ts';
import { isActive } from '../device/state.ts';
import { onSwitchedOn } from '../device/switched-on.ts';
import { switchedOnAgain } from '../events/coverage.ts';
import { type AlarmName, reconcileAlarms } from './alarms.ts';
import { captureRound } from './capture-loop.ts';
import { answerCommand } from './commands.ts';
import { companion } from './companion.ts';
import { announceStart, showBadge } from './notifications.ts';
import { react, setRemovalLink, start } from './reactions.ts';
import { afterCommit, apply } from './store.ts';
import { checkBrowserSettings, tick } from './tick.ts';
import { checkVpn, forgetAddresses, onSignalChange } from './vpn-check.ts';

// The browser delivers the event that woke the worker only to listeners that are added in its first turn.

const stateOnWaking = readState();

const ALARMS: Record<string, () => Promise<void>> = {
  tick,
  capture: captureRound,
  probe: () => checkVpn('change'),
} satisfies Record<AlarmName, unknown>;

async function begin(): Promise<void> {
  const state = await readState();
  await announceStart(state);
  await setRemovalLink(state);
  await checkVpn('change');
  await tick();
}

function onNetworkChange(): void {
  forgetAddresses();
  start(onSignalChange);
}

afterCommit(react);
companion.onChange = onNetworkChange;
onProxyChange(() => start(onSignalChange));
self.addEventListener('online', onNetworkChange);

browser.alarms.onAlarm.addListener(({ name }) => start(async () => ALARMS[name]?.()));
// A clock set back leaves every alarm far off, so something else has to wake the worker.
browser.idle.onStateChanged.addListener(() => start(() => readState().then(reconcileAlarms)));
browser.runtime.onMessage.addListener(answerCommand);
browser.notifications.onClicked.addListener(() => start(() => openJournal()));
browser.permissions.onAdded.addListener(() => start(checkBrowserSettings));
browser.permissions.onRemoved.addListener(() => start(checkBrowserSettings));

browser.runtime.onStartup.addListener(() => start(begin));
browser.runtime.onInstalled.addListener(({ reason }) =>
  start(async () => {
    await begin();
    if (reason === 'install' && !(await readState()).ledger) await openJournal();
  }),
);
onSwitchedOn(() =>
  start(async () => {
    const state = await stateOnWaking;
    if (!isActive(state)) return;
    const { ranAt } = state;
    if (ranAt) await apply((ledger, now) => switchedOnAgain(ledger, ranAt, now));
    await begin();
  }),
);

start(async () => {
  const state = await stateOnWaking;
  await showBadge(state);
  await reconcileAlarms(state);
});
