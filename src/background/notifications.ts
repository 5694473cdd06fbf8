import { browser, openJournal } from '../device/browser.ts';
import { type DeviceState, isActive } from '../device/state.ts';
import { alerts } from '../events/alerts.ts';
import type { RecordEvent } from '../events/event.ts';
import { MONITORING_WORDS, monitoring } from '../events/status.ts';
import { nameList } from '../messages/format.ts';
import { DAY, hasPassed } from '../time/time.ts';
import { describe } from '../wording/events.ts';
import { VERDICT_MESSAGES } from '../wording/verdict.ts';
import { update } from './store.ts';

// How Porchlight keeps itself known to the person at the screen. Nothing here can be turned off.

const MOST_NOTIFICATIONS_AT_ONCE = 3;

function badge(state: DeviceState): { text: string; title: string } {
  if (!isActive(state)) return { text: '', title: MONITORING_WORDS.left };
  const { status } = state.ledger;
  const now = monitoring(status, Date.now());
  if (now !== 'on') return { text: 'OFF', title: MONITORING_WORDS[now] };
  return status.verdict.vpnDetected
    ? { text: 'VPN', title: VERDICT_MESSAGES.detected }
    : { text: 'ON', title: MONITORING_WORDS.on };
}

export async function showBadge(state: DeviceState): Promise<void> {
  const { text, title } = badge(state);
  if (
    (await browser.action.getTitle({})) === `Porchlight: ${title}` &&
    (await browser.action.getBadgeText({})) === text
  )
    return;
  await browser.action.setBadgeBackgroundColor({ color: '#f2b84b' });
  await browser.action.setBadgeText({ text });
  await browser.action.setTitle({ title: `Porchlight: ${title}` });
}

async function notify(id: string, title: string, message: string): Promise<void> {
  await browser.notifications.create(id, {
    type: 'basic',
    iconUrl: browser.runtime.getURL('icons/128.png'),
    title,
    message,
  });
}

export async function announceStart(state: DeviceState): Promise<void> {
  if (!isActive(state)) return;
  const { status } = state.ledger;
  const parents = nameList(status.parents.map(({ name }) => name));
  const title = `Porchlight: ${MONITORING_WORDS[monitoring(status, Date.now())]}`;
  await notify(
    'started',
    title,
    `${parents} can see occasional screenshots and VPN notices. Your journal shows all that they see.`,
  );
}

export async function announceEvents(events: RecordEvent[]): Promise<void> {
  for (const event of events.filter((each) => alerts(each, 'child')).slice(-MOST_NOTIFICATIONS_AT_ONCE)) {
    const { message, details } = describe(event);
    await notify(event.id, message, details.join(' ') || 'Your journal has more.');
  }
}

/** The day after pairing, and then monthly, in case someone else pressed "I agree". */
export async function openReviewIfDue(): Promise<void> {
  await update(async (state, now) => {
    if (!isActive(state) || !hasPassed(state.review?.first ? DAY : 30 * DAY, state.review?.since, now))
      return undefined;
    await openJournal('review');
    return { state: { ...state, review: { since: now, first: false } } };
  });
}
