import pTimeout from 'p-timeout';
import { hasSiteAccess, isPinned } from '../device/browser.ts';
import { readState } from '../device/database.ts';
import { LANES } from '../device/outbox.ts';
import { isActive } from '../device/state.ts';
import { missCompanion, setGap } from '../events/coverage.ts';
import { withStatus } from '../events/ledger.ts';
import { noteUptime } from '../events/uptime.ts';
import { SECOND } from '../time/time.ts';
import { reconcileAlarms } from './alarms.ts';
import { companion } from './companion.ts';
import { expire } from './expiry.ts';
import { openReviewIfDue } from './review.ts';
import { keepWithinLimit, noteFullDisk } from './space.ts';
import { apply, update } from './store.ts';
import { callFormerHub } from './sync/former.ts';
import { sayGoodbyes } from './sync/goodbyes.ts';
import { sync } from './sync/sync.ts';
import { awaitsCheck, checkVpn } from './vpn-check.ts';

export async function checkBrowserSettings(): Promise<void> {
  const [access, pinned] = await Promise.all([hasSiteAccess(), isPinned()]);
  await apply((ledger, now) => setGap(withStatus(ledger, { pinned }), 'site_access', !access, now));
}

async function checkVpnIfDue(): Promise<void> {
  await checkVpn(awaitsCheck(await readState()) ? 'change' : 'routine');
}

async function noteRunning(): Promise<void> {
  await update((state, now) => {
    if (!isActive(state)) return undefined;
    const ledger = companion.snapshot ? state.ledger : missCompanion(state.ledger, now);
    return { state: { ...state, ranAt: now, ledger: noteUptime(ledger, now) } };
  });
}

/** On a slow link a backlog can take hours, and goes on while the other chores are done. */
const sendOutbox = (): Promise<unknown> =>
  pTimeout(sync(LANES.screenshots), { milliseconds: 45 * SECOND, message: false });

const CHORES = [
  noteFullDisk,
  checkVpnIfDue,
  checkBrowserSettings,
  noteRunning,
  keepWithinLimit,
  sendOutbox,
  callFormerHub,
  sayGoodbyes,
  expire,
  () => readState().then(reconcileAlarms),
  openReviewIfDue,
];

/** Once a minute. Nothing here depends on what is on the screen, and a chore that fails doesn't stop the next. */
export async function tick(): Promise<void> {
  const failures: unknown[] = [];
  for (const chore of CHORES) await chore().catch((error: unknown) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}
