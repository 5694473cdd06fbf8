import { expect, test } from 'vitest';
import { FAULT_KINDS, soak } from '../soak/soak.ts';
import { needPrograms } from '../support/programs.ts';
import { needSmallDisks } from '../support/small-disk.ts';

test('no event or alert is lost or doubled through one fault of every kind', { timeout: 600_000 }, async (context) => {
  needSmallDisks(context);
  needPrograms(context, 'faketime', 'ntfy');
  const { broken, total, events, faults, alerts, images } = await soak({ seed: 1, minutes: 0 });

  expect(broken).toEqual({});
  expect(Object.keys(faults).sort()).toEqual(FAULT_KINDS.toSorted());
  expect(events.note).toBeLessThan(total / 5);
  expect(alerts.due).toBeGreaterThan(0);
  expect(images.onHub).toBeGreaterThan(0);
});
