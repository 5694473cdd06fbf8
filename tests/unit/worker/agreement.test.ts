import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anySteps, negotiation } from '../../support/negotiation.ts';
import { LINKS, newWorker, pairedWorker } from './harness.ts';

const propose = (changes) => ({ type: 'proposal', changes });
const answer = ({ id }, accepted) => ({ type: 'proposal_answered', proposal: id, accepted });
const atHub = async ({ parent }) => (await parent.devices())[0];
const undo = (worker, { id }) => worker.parent.call('DELETE', `/api/devices/${worker.deviceId}/requests/${id}`);

function unlessRefused(problem) {
  if (problem.code !== 'conflict') throw problem;
}

/** The link is down but for each sync, so requests and answers cross on the way. */
function throughTheHub(worker) {
  const record = async () => (await worker.events()).sort((a, b) => a.seq - b.seq);
  const idOfLast = async (type) =>
    (await record()).findLast((event) => event.type === type && event.origin === 'device').id;
  worker.link = LINKS.down;
  return {
    record,
    view: async (side) => (side === 'child' ? worker.status() : (await atHub(worker)).status),
    act: (side, action) =>
      side === 'child'
        ? worker.act(action).then(() => idOfLast(action.type), unlessRefused)
        : worker.request(action).then(({ id }) => id, unlessRefused),
    async undo(which) {
      const { requests } = await atHub(worker);
      const event = requests[which % requests.length]?.event;
      return event && undo(worker, event).then(() => event.id, unlessRefused);
    },
    async sync(link) {
      worker.link = LINKS[link];
      await worker.ring('tick');
      worker.link = LINKS.down;
    },
  };
}

test('the agreement’s promises hold in any order through the real worker and hub, with replies lost', async () => {
  const worker = await pairedWorker();
  const { take } = await negotiation(throughTheHub(worker));
  // One family lives through every run, so a failure can't be shrunk.
  const living = fc.asyncProperty(anySteps(30), async (steps) => {
    for (const step of steps) await take(step);
  });
  await fc.assert(living, { numRuns: 6, endOnFailure: true });
  await take({ name: 'sync', link: 'up' });
  expect(await atHub(worker)).toMatchObject({ status: await worker.status(), requests: [] });
});

test('a second answer is refused in the first one’s name, until that is undone', async () => {
  const worker = await pairedWorker();
  await worker.act(propose({ intervalMinutes: 25 }));
  const [proposal] = (await worker.status()).proposals;
  const yes = await worker.request(answer(proposal, true));
  await expect(worker.request(answer(proposal, false))).rejects.toThrow('Alex');
  await undo(worker, yes);
  await worker.request(answer(proposal, false));
  await worker.ring('tick');
  expect(await worker.status()).toMatchObject({ terms: { intervalMinutes: 5 }, proposals: [] });
  expect(await worker.events('proposal_answered')).toMatchObject([{ accepted: false }]);
});

test('a waiting request can be read and withdrawn, until the device may have it', async () => {
  const worker = await pairedWorker();
  const requests = [await worker.request(propose({ keepDays: 7 })), await worker.request(propose({ video: false }))];
  expect((await atHub(worker)).requests.map(({ event }) => event.changes)).toEqual([{ keepDays: 7 }, { video: false }]);
  await undo(worker, requests[0]);
  worker.link = LINKS.losingReplies;
  await worker.ring('tick');
  await expect(undo(worker, requests[1])).rejects.toMatchObject({ code: 'conflict' });
  worker.link = LINKS.up;
  await worker.ring('tick');
  expect((await worker.status()).terms).toMatchObject({ keepDays: 30, video: false });
});

async function answeringTheOffer() {
  const worker = await newWorker();
  await worker.connect();
  await worker.command({
    type: 'counter_offer',
    proposal: { ...propose({ pictures: false }), reason: 'Names will do' },
  });
  await worker.ring('tick');
  const { status } = await atHub(worker);
  expect(status).toMatchObject({ undecided: true, proposals: [{ reason: 'Names will do' }] });
  await expectNothingRuns(worker);
  return { worker, proposal: status.proposals[0] };
}

async function expectNothingRuns(worker) {
  await worker.setProxy('fixed_servers');
  expect([await worker.capture(), worker.computer.badge]).toEqual([undefined, '']);
  expect([await worker.events('agreed'), await worker.events('vpn_detected')]).toEqual([[], []]);
}

test('a parent’s yes to the child’s answer to the offer starts monitoring, on those terms and with notice', async () => {
  const { worker, proposal } = await answeringTheOffer();
  await worker.request(answer(proposal, true));
  await worker.ring('tick');
  expect(await worker.parent.events({ type: 'agreed' })).toMatchObject([{ terms: { pictures: false } }]);
  expect(worker.computer.notifications.map(({ id }) => id)).toContain('started');
  expect(worker.computer.alarms.has('capture')).toBe(true);
  expect(await worker.capture()).toMatchObject({ bytes: 0 });
});

test('after a no nothing runs, whatever else a parent sends, until the child agrees', async () => {
  const { worker, proposal } = await answeringTheOffer();
  await worker.request(answer(proposal, false));
  await worker.request(propose({ intervalMinutes: 10 }));
  await worker.ring('tick');
  await expectNothingRuns(worker);
  await worker.command({ type: 'agree' });
  expect(await worker.capture()).toMatchObject({ detail: 'blurred', minutes: 10 });
});

test('a parent who makes the child’s change themselves doesn’t start monitoring in the child’s name', async () => {
  const { worker } = await answeringTheOffer();
  await worker.request(propose({ pictures: false }));
  await worker.ring('tick');
  await expectNothingRuns(worker);
});

test('a yes that crosses the child’s “Not now” starts nothing', async () => {
  const { worker, proposal } = await answeringTheOffer();
  await worker.request(answer(proposal, true));
  await worker.command({ type: 'decline' });
  await worker.ring('tick');
  await expectNothingRuns(worker);
  expect((await atHub(worker)).state).not.toBe('paired');
});
