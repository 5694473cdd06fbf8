// @vitest-environment happy-dom
import fc from 'fast-check';
import { render } from 'preact';
import { expect, test, vi } from 'vitest';
import { oldestFirst, readEvent } from '../../../src/events/event.ts';
import { dateAt, dayOf } from '../../../src/summary/calendar.ts';
import { eventsFor } from '../../../src/summary/source.ts';
import { summarise } from '../../../src/summary/summary.ts';
import { DayCard } from '../../../src/ui/timeline/day.tsx';
import { describe } from '../../../src/wording/events.ts';
import { anyRecord } from '../../support/any-record.ts';
import { MONDAY_NOON, rulesFor } from '../../support/ledger.ts';

const day = dayOf(dateAt(MONDAY_NOON, 'UTC'), 'UTC');

async function timelineFor(side, events) {
  async function query({ id, from = 0, to = Infinity, types, except = [], latestOnly }) {
    const found = events
      .filter(({ at, type }) => from <= at && at < to && (types ?? [type]).includes(type) && !except.includes(type))
      .filter((event) => event.id === (id ?? event.id));
    return latestOnly ? found.sort(oldestFirst).slice(-1) : found;
  }
  const { status } = rulesFor();
  const contact = { lastHeardAt: day.to, completeAt: day.to, away: false, waitingScreenshots: 0 };
  const summary = summarise([{ id: 'd', status, events: await eventsFor(day, query), ...contact }], day, 'UTC', day.to);
  const devices = [{ id: 'd', name: '', viewpoint: { side, status, revision: 0, query } }];
  const root = document.createElement('div');
  render(
    <DayCard {...{ day: day.date, today: day.date, timeZone: 'UTC', summary, devices, place: {}, href: () => '?' }} />,
    root,
  );
  await vi.waitFor(() => expect(root.querySelector('.notices[aria-busy=false]')).not.toBeNull(), {
    interval: 2,
    timeout: 10_000,
  });
  const shown = {
    notices: [...root.querySelectorAll('.notices > * > time, .words > :not(.muted), .session .words')].map(
      ({ textContent }) => textContent,
    ),
    glance: [...root.querySelectorAll('.ribbon')].map(({ innerHTML }) => innerHTML),
    injected: root.querySelectorAll('img[onerror]').length,
  };
  render(null, root);
  return shown;
}

test('for any record, both sides render the same notices', { timeout: 120_000 }, async () => {
  await fc.assert(
    fc.asyncProperty(anyRecord(day), async (events) => {
      // The hub serves events newest first, as JSON, with fields of its own added.
      const served = JSON.parse(
        JSON.stringify(
          events.toReversed().map((event) => ({ ...event, ...describe(readEvent(event)), deviceId: 'd' })),
        ),
      );
      const child = await timelineFor('child', events);
      expect(await timelineFor('parent', served)).toEqual(child);

      expect(child.injected).toBe(0);
      for (const { type, message, text } of events.filter(
        (event) => !['screenshot', 'looked', 'uptime'].includes(event.type),
      )) {
        expect(child.notices.join('\n')).toContain(type === 'note' ? text : message);
      }
    }),
  );
});
