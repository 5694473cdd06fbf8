import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { environmentIn } from '../support/browser.ts';
import { scratchFolder } from '../support/cleanup.ts';
import { visitor } from '../support/parent.ts';
import { running } from '../support/running.ts';

/** What `npm run demo` runs after its build, with a temporary folder that nothing else uses. */
function startDemo() {
  const temporary = scratchFolder();
  const env = { ...process.env, ...environmentIn(scratchFolder()), DISPLAY: '', WAYLAND_DISPLAY: '' };
  const demo = running([process.execPath, '--import', 'tsx', 'scripts/demo.ts'], {
    env: { ...env, TMPDIR: temporary, TSX_DISABLE_CACHE: '1' },
  });
  const processes = () =>
    execFileSync('ps', ['-A', '-ww', '-o', 'pid,args'], { encoding: 'utf8' })
      .split('\n')
      .filter((line) => line.includes(temporary));
  const leftovers = () => [...readdirSync(temporary).filter((name) => !name.startsWith('tsx-')), ...processes()];
  return { demo, processes, leftovers };
}

test('the demo has a sample fortnight, waits at the agreement, and Ctrl+C leaves nothing behind', async () => {
  const { demo, leftovers } = startDemo();
  await demo.prints('press Ctrl+C', 100_000);
  const [, address, name, password] = demo.printed.match(/at (http:\S+) \(name “(.+)”, password “(.+)”\)/);
  expect(new URL(address).hostname).toBe('127.0.0.1');
  const parent = visitor(address);
  await parent.call('POST', '/api/session', { name, password });
  const [sample, own] = (await parent.family()).children;
  expect([sample.name, own.devices]).toMatchObject(['Sample data', [{ status: null }]]);
  expect(await parent.call('GET', `/api/children/${sample.id}/summary`)).toMatchObject({ minutesADay: 130 });
  expect(await parent.events({ childId: own.id })).toEqual([]);
  expect(leftovers()).not.toEqual([]);

  demo.signalGroup('SIGINT');
  expect(await demo.ended).toBe(0);
  await expect.poll(leftovers).toEqual([]);
});

test('closing the browser ends the demo, and leaves nothing behind', async () => {
  const { demo, processes, leftovers } = startDemo();
  await demo.prints('Close the window', 100_000);
  const browser = processes().find((line) => line.includes('--remote-debugging-pipe') && !line.includes('--type='));
  process.kill(Number.parseInt(browser, 10), 'SIGINT');
  expect(await demo.ended).toBe(0);
  await expect.poll(leftovers).toEqual([]);
});

test('Ctrl+C while the demo is starting leaves nothing behind', async () => {
  const { demo, processes, leftovers } = startDemo();
  await expect.poll(processes, { timeout: 60_000 }).not.toEqual([]);
  demo.signalGroup('SIGINT');
  expect(await demo.ended).toBe(0);
  await expect.poll(leftovers).toEqual([]);
});
