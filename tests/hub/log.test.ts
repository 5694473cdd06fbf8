import { join } from 'node:path';
import { expect, test } from 'vitest';
import { editDatabase } from '../support/data-folder.ts';
import { pairedDevice } from '../support/device.ts';
import { serve } from '../support/hub.ts';
import { firstParent, PASSWORD, visitor } from '../support/parent.ts';

test('the hub logs a fault with its time, route, code and stack, and nothing of the family’s', async () => {
  const hub = await serve();
  const parent = await firstParent(hub);
  const device = await pairedDevice(hub.address, await parent.code());
  device.capture();
  await device.sync();
  await parent.events();
  const lines = () => hub.log.match(/^\{.*\n/gm)?.map((line) => JSON.parse(line)) ?? [];
  expect(lines(), 'an ordinary day logs nothing').toEqual([]);

  await visitor(hub.address).fetch('POST', '/api/session', { name: 'Alex', password: `${PASSWORD}!` });
  for (const site of ['my diary.example', 'my zine.example']) {
    const changes = { privateSites: { add: [site] } };
    await parent.fetch('POST', `/api/devices/${device.id}/requests?from=zine.example`, { type: 'proposal', changes });
  }
  editDatabase(join(hub.data, 'hub.sqlite'), 'pragma busy_timeout = 5000; alter table images rename to lost');
  device.capture();
  await expect(device.sync()).rejects.toMatchObject({ code: 'internal' });

  const line = (fields) => ({
    time: expect.stringMatching(/^\d{4}-.*Z$/),
    stack: expect.stringMatching(/ at /),
    ...fields,
  });
  await expect
    .poll(() => lines().filter(({ route }) => route.startsWith('POST')))
    .toMatchObject([
      line({ level: 'warn', route: 'POST /api/session', code: 'wrong_password' }),
      line({ level: 'warn', route: 'POST /api/devices/:id/requests', code: 'bad_request' }),
      line({
        level: 'error',
        route: 'POST /api/sync',
        code: 'internal',
        stack: expect.stringContaining('no such table'),
      }),
    ]);
  for (const secret of ['.example', 'example.org', '127.0.0.1', 'Alex', 'Robin', PASSWORD, device.id]) {
    expect(JSON.stringify(lines())).not.toContain(secret);
  }
});
