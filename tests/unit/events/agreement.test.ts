import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesBetween, narrowings, withChanges } from '../../../src/agreement/changes.ts';
import { endDateFault, isWithinHours } from '../../../src/agreement/terms.ts';
import { spend } from '../../../src/events/allowance.ts';
import { hubMaySend } from '../../../src/events/senders.ts';
import { stamp } from '../../../src/events/stamp.ts';
import { monitoring } from '../../../src/events/status.ts';
import { isOnDomain } from '../../../src/privacy/sites.ts';
import { DAY, HOUR } from '../../../src/time/time.ts';
import { ALEX, MONDAY_NOON, rulesFor, TERMS } from '../../support/ledger.ts';

const proposal = (changes, from = TERMS) => ({ type: 'proposal', terms: { ...from, ...changes } });
const answer = (device, accepted) => ({ type: 'proposal_answered', proposal: device.status.proposals[0].id, accepted });
const everyDay = (from, to) => Array(7).fill({ from, to });
const allowance = (changes) => ({ allowance: { ...TERMS.allowance, ...changes } });

const NARROW = {
  detail: 'blurred',
  hours: everyDay(8, 20),
  reminders: false,
  ...allowance({ megabytes: 5, hours: 2 }),
};

test.each([
  [{ intervalMinutes: 10 }, { intervalMinutes: 4 }],
  [{ detail: 'blurred' }, { detail: 'readable' }],
  [{ hours: everyDay(9, 17) }, { hours: everyDay(9, 18) }],
  [{ privateSites: [...TERMS.privateSites, 'zine.example'] }, { privateSites: TERMS.privateSites }],
  [{ keepDays: 7 }, { keepDays: 8 }],
  [{ endsAt: MONDAY_NOON + 9 * DAY }, { endsAt: MONDAY_NOON + 20 * DAY }],
  [{ reminders: false }, { reminders: true }],
  [allowance({ megabytes: 5 }), allowance({ megabytes: null })],
  [allowance({ hours: 2 }), allowance({ hours: 2, exempt: true })],
])('a parent’s narrowing applies at once, and widening waits for the child: %j', (less, more) => {
  expect(rulesFor(more).parent(proposal(less)).status).toMatchObject({ terms: less, proposals: [] });

  const device = rulesFor(less).parent(proposal(more));
  expect(device.status.terms).toEqual({ ...TERMS, ...less });
  expect(device.child(answer(device, true)).status).toMatchObject({ terms: more, proposals: [] });
});

test('of a mixed proposal, the narrowing applies and survives a no to the rest', () => {
  const device = rulesFor().parent(proposal({ keepDays: 7, detail: 'readable' }));
  expect(device.child(answer(device, false)).status).toMatchObject({
    terms: { keepDays: 7, detail: 'blurred' },
    proposals: [],
  });
});

test('a child’s proposal waits for a parent, and nobody can accept their own', () => {
  const device = rulesFor().child(proposal({ intervalMinutes: 30 }));
  expect(device.child(answer(device, true)).status.terms.intervalMinutes).toBe(5);
  expect(device.parent(answer(device, true)).status.terms.intervalMinutes).toBe(30);

  device.parent(proposal({ intervalMinutes: 1 }));
  expect(device.parent(answer(device, true)).status.terms.intervalMinutes).toBe(30);
  expect(device.parent({ type: 'proposal_withdrawn' }).status.proposals).toEqual([]);
});

test('the hub cannot say yes for the child', () => {
  const device = rulesFor().parent(proposal({ detail: 'readable' }));
  const sam = { id: 'sam', name: 'Sam' };
  device.hub({ ...answer(device, true), by: { side: 'child', name: 'Robin' } });
  device.hub({ type: 'parent_asked', parent: sam }).parent({ type: 'parent_answered', parent: sam, accepted: true });
  expect(device.status).toMatchObject({ terms: { detail: 'blurred' }, parents: [ALEX], parentsAsking: [sam] });
});

test('the hub cannot put the device’s own kinds of event in the child’s record', () => {
  expect(hubMaySend(stamp({ type: 'agreement_ended' }, 'hub', 1, MONDAY_NOON))).toBe(false);
  expect(hubMaySend(stamp({ type: 'extension_removed' }, 'hub', 1, MONDAY_NOON))).toBe(true);
});

const hours = fc.tuple(fc.nat(24), fc.nat(24)).map((ends) => ({ from: Math.min(...ends), to: Math.max(...ends) }));
const anyTerms = fc
  .record({
    intervalMinutes: fc.integer({ min: 1, max: 30 }),
    hours: fc.array(hours, { minLength: 7, maxLength: 7 }),
    timeZone: fc.constantFrom('UTC', 'Asia/Tokyo'),
    privateSites: fc.subarray(['a.example', 'b.example', 'x.a.example']),
  })
  .map((changes) => ({ ...TERMS, ...changes }));

test('what applies without the child’s yes never monitors more than before', () => {
  fc.assert(
    fc.property(anyTerms, anyTerms, (current, proposed) => {
      const applied = withChanges(current, narrowings(current, changesBetween(current, proposed)));
      expect(applied.intervalMinutes).toBeGreaterThanOrEqual(current.intervalMinutes);
      for (const site of current.privateSites)
        expect(applied.privateSites.some((wide) => isOnDomain(site, wide))).toBe(true);
      for (let at = MONDAY_NOON; at < MONDAY_NOON + 7 * DAY; at += HOUR) {
        if (isWithinHours(applied, at)) expect(isWithinHours(current, at)).toBe(true);
      }
    }),
  );
});

test('hours are the family’s, through a change to summer time', () => {
  const terms = { ...TERMS, hours: everyDay(8, 20), timeZone: 'Europe/London' };
  expect(isWithinHours(terms, Date.UTC(2026, 2, 28, 7, 30))).toBe(false);
  expect(isWithinHours(terms, Date.UTC(2026, 2, 29, 7, 30))).toBe(true);
});

test('an end date is in the future and at most a year off', () => {
  const fault = (days) => endDateFault({ ...TERMS, endsAt: MONDAY_NOON + days * DAY }, MONDAY_NOON);
  expect([-1, 1, 365, 367].map(fault)).toEqual([
    expect.stringContaining('passed'),
    undefined,
    undefined,
    expect.stringContaining('a year'),
  ]);
});

test('at the end date monitoring stops until both renew', () => {
  const device = rulesFor()
    .wait(366 * DAY)
    .wait(DAY);
  expect(device.events('agreement_ended')).toMatchObject([{ at: TERMS.endsAt }]);
  device.parent(proposal({ endsAt: device.now + 100 * DAY }));
  expect(monitoring(device.status, device.now)).toBe('ended');
  expect(monitoring(device.child(answer(device, true)).status, device.now)).toBe('on');
});

test('leaving forgets everything about VPNs and networks', () => {
  const device = rulesFor().on({ subnet: 'school-hash' }).vpn('up').child({ type: 'left', why: 'chose_to' });
  expect(device.status).toMatchObject({ left: true, vpnSince: null, notice: null, verdict: { status: 'unknown' } });
  expect(JSON.stringify(device.ledger)).not.toContain('school-hash');
});

const capture = (device, times, bytes = 1000) => {
  for (let taken = 0; taken < times; taken++) device.apply((ledger) => spend(ledger, bytes));
  return device.status.usedUp?.limit;
};

test('monitored hours are screenshots times the interval, and start again on the family’s next day', () => {
  const device = rulesFor({ ...NARROW, timeZone: 'Asia/Tokyo' });
  expect([capture(device, 23), capture(device, 1)]).toEqual([undefined, 'hours']);
  expect(device.wait(2 * HOUR).events('allowance_reached')).toHaveLength(1);
  expect(device.wait(HOUR).status.usedUp).toBeNull();
});

test('megabytes count what the connection carries', () => {
  const device = rulesFor(NARROW);
  expect([capture(device, 4, 750_000), capture(device, 1, 750_000)]).toEqual([undefined, 'megabytes']);
});

test('an exempt device has no limit, and notices never have one', () => {
  expect(capture(rulesFor(allowance({ hours: 1, exempt: true })), 50)).toBeUndefined();
  const device = rulesFor(NARROW);
  capture(device, 24);
  expect(device.vpn('up').alerted()).toEqual(['child,parent']);
});
