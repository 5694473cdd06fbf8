import { setTimeout as sleep } from 'node:timers/promises';

const anyChange = (luck) =>
  luck.oneOf([
    { intervalMinutes: luck.between(1, 30) },
    { intervalMinutes: luck.between(1, 30) },
    { reminders: luck.oneOf([true, false]) },
    { privateSites: { [luck.oneOf(['add', 'remove'])]: [`diary${luck.between(1, 3)}.example`] } },
  ]);

/** What either side does in the same way. Each has `act`, and `status` as that side sees it. */
const eitherSide = (side, person) => ({
  [`${side}’s note`]: [
    6,
    14,
    () => person.act({ type: 'note', about: 'soak', text: `Note ${crypto.randomUUID()} 🏮` }),
  ],
  [`${side}’s proposal`]: [3, 8, (luck) => person.act({ type: 'proposal', changes: anyChange(luck) })],
  [`${side}’s answer`]: [
    1,
    4,
    async (luck) => {
      const waiting = (await person.status()).proposals.find(({ by }) => by.side !== side);
      if (waiting)
        await person.act({ type: 'proposal_answered', proposal: waiting.id, accepted: luck.between(0, 2) > 0 });
    },
  ],
  [`${side}’s quiet`]: [
    2,
    7,
    async (luck) => {
      const { quiet, notice } = await person.status();
      if (quiet[side]) await person.act({ type: 'quiet_lifted' });
      else if (notice) await person.act({ type: 'quiet_requested', notice, lasting: luck.oneOf(['hour', 'day']) });
    },
  ],
});

/** What the family does all through the soak. Each habit has its least and most rest, in seconds. */
export function habitsOf({ laptop, parent }, { child, adult, look }) {
  async function browse(luck) {
    await laptop.show(luck.oneOf(laptop.sites));
    for (let captures = luck.between(8, 20); captures > 0; captures--) {
      await laptop.child.ring('capture');
      await sleep(700);
    }
  }

  async function pause() {
    if ((await child.status()).pausedUntil === null) await child.act({ type: 'paused', minutes: 15 });
    await sleep(200);
    await child.act({ type: 'pause_lifted' });
  }

  async function takeBack(luck) {
    const [kept, takenBack] = [await laptop.child.events('screenshot'), await laptop.child.events('taken_back')];
    if (kept.length <= 6 * takenBack.length) return;
    await child.act({ type: 'taken_back', screenshot: luck.oneOf(kept.slice(-8)).id });
  }

  async function lookAtOne(luck) {
    const { events } = await parent.call('GET', '/api/events?type=screenshot&limit=20');
    if (events.length > 0) await look(luck.oneOf(events).id);
  }

  return {
    browse: [0, 0.2, browse],
    tick: [2, 5, () => laptop.child.ring('tick')],
    vpn: [0.5, 2, (luck) => luck.oneOf([laptop.vpn.up, laptop.vpn.down])()],
    pause: [3, 8, pause],
    'take back': [3, 10, takeBack],
    look: [0.5, 2, lookAtOne],
    ...eitherSide('child', child),
    ...eitherSide('parent', adult),
  };
}
