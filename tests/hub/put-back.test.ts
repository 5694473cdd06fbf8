import { expect, test } from 'vitest';
import { household } from '../support/household.ts';

test('a hub that is put back notices a lost direct request, though a later letter has brought its counter back', async () => {
  const { hub, parent, device } = await household();
  const { epoch } = await device.sync();
  const lost = ++device.counter;
  const letter = ++device.counter;
  await hub.hub.db.updateTable('device_keys').set({ counter: letter }).execute();

  const reply = await device.send(await device.sealed({ acknowledged: { counter: lost, direct: lost, epoch } }));
  expect(reply.epoch).not.toBe(epoch);
  expect(await parent.events({ type: 'hub_went_back' })).toHaveLength(1);
});
