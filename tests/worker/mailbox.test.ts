import fc from 'fast-check';
import { expect, test } from 'vitest';
import { affords, MOST_MESSAGES_A_DAY, Purpose, spent } from '../../src/sync/thrift.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/time/time.ts';
import { LINKS, pairedWorker } from '../unit/worker/harness.ts';

const SERVER = 'http://127.0.0.1:2586';

/** A device that has agreed to a mailbox and left home. Real ntfy is in the browser tests: this only counts messages. */
async function awayWorker() {
  const worker = await pairedWorker();
  const [{ id: childId }] = (await worker.parent.family()).children;
  await worker.parent.call('PATCH', '/api/family', { mailbox: SERVER });
  await worker.parent.call('POST', '/api/channels', { kind: 'ntfy', server: SERVER, topic: 'phone', childId });
  await worker.ring('tick');
  await worker.act({ type: 'proposal_answered', proposal: (await worker.status()).proposals[0].id, accepted: true });
  await worker.ring('tick');

  const sent = { letters: [], alerts: [] };
  worker.link = async (request) => {
    if (!request.url.startsWith(SERVER)) return LINKS.down();
    if (request.method === 'GET') return new Response('', { headers: { 'content-type': 'application/x-ndjson' } });
    const body = await request.text();
    if (body.startsWith('{')) sent.alerts.push(JSON.parse(body));
    else sent.letters.push({ at: Date.now(), length: body.length });
    return Response.json({ event: 'message', id: 'a', time: 0, topic: 'any' });
  };
  return Object.assign(worker, { sent });
}

async function live(worker, span, step, then = async () => {}) {
  for (let passed = 0; passed < span; passed += step) {
    worker.sleep(step);
    await worker.ring('tick');
    await then();
  }
}

test('with nothing to say, a device sends one sign of life an hour, however many screenshots wait', async () => {
  const worker = await awayWorker();
  await live(worker, 3 * HOUR, 15 * MINUTE, worker.capture);
  expect((await worker.events('screenshot')).length).toBeGreaterThan(5);
  expect(worker.sent.letters).toHaveLength(3);
  expect(worker.sent.alerts).toEqual([]);
});

test('a VPN that flaps all day stays within the budget, and the last hour’s alert and leaving still go', async () => {
  const worker = await awayWorker();
  await live(worker, DAY - 2 * HOUR, 30 * MINUTE, async () => {
    for (const mode of ['fixed_servers', 'direct']) await worker.setProxy(mode);
  });
  const alerted = (await worker.events('vpn_detected')).filter(({ alerted }) => alerted.includes('parent'));
  expect(worker.sent.alerts).toHaveLength(alerted.length);
  expect(alerted.length).toBeGreaterThan(20);

  await worker.act({ type: 'left', why: 'never_agreed' });
  await worker.ring('tick');
  expect(worker.sent.alerts.at(-1).title).toContain('I didn’t agree to this');
  expect(worker.sent.letters.length + worker.sent.alerts.length).toBeLessThanOrEqual(MOST_MESSAGES_A_DAY);
});

test('an alert that a changing network drops is tried again before the next tick, though the letter got through', async () => {
  const worker = await awayWorker();
  const working = worker.link;
  worker.link = async (request) => {
    const isAlert = request.url.startsWith(SERVER) && (await request.clone().text()).startsWith('{');
    return isAlert && worker.sent.letters.length === 0 ? LINKS.down() : working(request);
  };
  await worker.setProxy('fixed_servers');
  await worker.wait(10 * SECOND);
  expect(worker.sent.alerts).toHaveLength(1);
});

test('whatever a device wants to send, no 24 hours hold more than the budget', () => {
  const wish = fc.record({
    after: fc.integer({ min: 0, max: 40 * MINUTE }),
    purpose: fc.constantFrom(...Purpose.options),
    messages: fc.integer({ min: 1, max: 3 }),
  });
  fc.assert(
    fc.property(fc.array(wish, { minLength: 100, maxLength: 300 }), (wishes) => {
      let [now, spending] = [0, []];
      const sent = [];
      for (const { after, purpose, messages } of wishes) {
        now += after;
        if (!affords(spending, purpose, messages, now)) continue;
        spending = spent(spending, purpose, messages, now);
        sent.push(...Array(messages).fill(now));
        expect(sent.filter((at) => now - at < DAY).length).toBeLessThanOrEqual(MOST_MESSAGES_A_DAY);
      }
    }),
  );
});
