import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../../src/time/time.ts';
import { MONDAY_NOON } from '../../support/ledger.ts';
import { pairedWorker } from './harness.ts';

test('a VPN seen ten minutes before the laptop is shut overnight reads as ten minutes on the hub', async () => {
  const worker = await pairedWorker();
  const [{ id }] = (await worker.parent.family()).children;
  const summary = () => worker.parent.call('GET', `/api/children/${id}/summary`);
  await worker.setProxy('fixed_servers');
  await worker.ring('tick');
  for (let minute = 0; minute < 10; minute++) {
    worker.sleep(MINUTE);
    await worker.ring('tick');
  }
  const monday = async () =>
    (await summary()).days
      .find(({ date }) => date === '2026-01-05')
      .devices[0].ribbon.map(({ from, state }) => [Math.round((from - MONDAY_NOON) / MINUTE), state])
      .slice(1);

  worker.sleep(20 * HOUR);
  expect(await summary()).toMatchObject({ vpnMinutes: 10 });
  expect(await monday()).toEqual([
    [0, 'running'],
    [10, 'not_received'],
  ]);

  await worker.restart('onStartup');
  await worker.ring('tick');
  expect(await summary()).toMatchObject({ vpnMinutes: 10 });
  expect(await monday()).toEqual([
    [0, 'running'],
    [10, 'closed'],
  ]);
});
