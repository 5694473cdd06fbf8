// @vitest-environment happy-dom
import fc from 'fast-check';
import { render } from 'preact';
import { expect, test, vi } from 'vitest';
import { oldestFirst, readEvent } from '../../../src/events/event.ts';
import { dayOf } from '../../../src/ui/timeline/days.ts';
import { Timeline } from '../../../src/ui/timeline/timeline.tsx';
import { ViewpointContext } from '../../../src/ui/viewpoint.ts';
import { describe } from '../../../src/wording/events.ts';
import { anyRecord } from '../../support/any-record.ts';
import { MONDAY_NOON, rulesFor } from '../../support/ledger.ts';

const day = dayOf(MONDAY_NOON);

async function timelineFor(side, events) {
  async function query({ from = 0, to = Infinity, types, latestOnly }) {
    const found = events.filter(({ at, type }) => from <= at && at < to && (types ?? [type]).includes(type));
    return latestOnly ? found.sort(oldestFirst).slice(-1) : found;
  }
  const viewpoint = { side, status: rulesFor().status, revision: 0, query, imageUrl: async () => undefined };
  const root = document.createElement('div');
  render(
    <ViewpointContext.Provider value={viewpoint}>
      <Timeline startAt={day.from} />
    </ViewpointContext.Provider>,
    root,
  );
  await vi.waitFor(() => expect(root.querySelector('.notices')).not.toBeNull(), { interval: 2, timeout: 10_000 });
  const shown = {
    notices: [...root.querySelectorAll('.notice > time, .notice .words, .strip small')].map(
      ({ textContent }) => textContent,
    ),
    glance: [...root.querySelectorAll('.week, .day-bar')].map(({ innerHTML }) => innerHTML),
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
      for (const { type, message, text } of events.filter((event) => !['screenshot', 'looked'].includes(event.type))) {
        expect(child.notices.join('\n')).toContain(type === 'note' ? text : message);
      }
    }),
  );
});
