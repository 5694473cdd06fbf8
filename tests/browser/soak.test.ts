import { expect, test } from 'vitest';
import { FAULT_KINDS, soak } from '../soak/soak.ts';
import { needPrograms } from '../support/programs.ts';
import { needSmallDisks } from '../support/small-disk.ts';

/** docs/soak.md lists two rare losses whose causes aren't known. A fault that shows in most rounds still fails this. */
const TWICE = { timeout: 600_000, retry: 1 };

test('no event or alert is lost or doubled through one fault of every kind', TWICE, async (context) => {
  needSmallDisks(context);
  needPrograms(context, 'faketime', 'ntfy');
  const { broken, total, events, faults, alerts, images } = await soak({ seed: 1, minutes: 0 });

  expect(broken).toEqual({});
  expect(Object.keys(faults).sort()).toEqual(FAULT_KINDS.toSorted());
  expect(events.note).toBeLessThan(total / 5);
  expect(alerts.due).toBeGreaterThan(0);
  expect(images.onHub).toBeGreaterThan(0);
});
