import { describe, expect, test } from 'vitest';
import { SIDES } from '../../../src/schema/fields.ts';
import { DAY, HOUR, MINUTE } from '../../../src/time/time.ts';
import { rulesFor } from '../../support/ledger.ts';

const SCHOOL = { subnet: 'a', router: 'school' };
const HOME = { subnet: 'b', router: 'home' };

const quiet = (device, side, lasting = 'network') =>
  device[side]({ type: 'quiet_requested', notice: device.status.notice, lasting });
const reconnectLater = (device, span = 2 * HOUR) => device.vpn('down').wait(span).vpn('up').alerted().at(-1);

describe.each(SIDES)('for the %s', (side) => {
  const [other] = SIDES.filter((each) => each !== side);
  const quietAtSchool = (terms) => quiet(rulesFor(terms).on(SCHOOL).vpn('up'), side);

  test('pressing "Quiet on this network" sets it, for that side alone, and says who pressed', () => {
    const device = quietAtSchool();
    expect(device.status.quiet).toEqual({
      [side]: { by: side === 'child' ? 'Robin' : 'Alex', lasting: 'network', until: null },
      [other]: null,
    });
    expect(reconnectLater(device)).toBe(other);
    expect(device.status.verdict.status).toBe('detected');
  });

  test('pressing "Resume notices" clears it', () => {
    const device = quietAtSchool()[side]({ type: 'quiet_lifted' });
    expect(device.status.quiet[side]).toBeNull();
    expect(reconnectLater(device)).toBe('child,parent');
  });

  test('the other side cannot clear it', () => {
    expect(quietAtSchool()[other]({ type: 'quiet_lifted' }).status.quiet[side]).not.toBeNull();
  });

  test('a network change ends the quiet', () => {
    const device = quietAtSchool().on(HOME);
    expect(device.status.quiet[side]).toBeNull();
    expect(device.events('quiet_cleared')).toMatchObject([{ side, why: 'moved' }]);
  });

  test('back on the first network it is still cleared, and alerts resume', () => {
    const device = quietAtSchool().on(HOME).on(SCHOOL);
    expect(device.status.quiet[side]).toBeNull();
    expect(reconnectLater(device)).toBe('child,parent');
  });

  test('the VPN dropping and reconnecting neither sets nor clears it', () => {
    const flap = (device) => device.vpn('down').on(SCHOOL).vpn('unknown').vpn('up').on(SCHOOL).status.quiet[side];
    expect(flap(quietAtSchool())).not.toBeNull();
    expect(flap(rulesFor().on(SCHOOL).vpn('up'))).toBeNull();
  });

  test('a restart or a sleep on the same network keeps it', () => {
    const device = quietAtSchool();
    device.ledger = structuredClone(device.ledger);
    device.on().vpn('unknown').wait(DAY).on({ subnet: SCHOOL.subnet }).on(SCHOOL);
    expect(reconnectLater(device)).toBe(other);
  });

  test('it silences the hourly reminders too', () => {
    expect(quietAtSchool({ reminders: true }).wait(HOUR).vpn('up').alerted()).toEqual(['child,parent', other]);
  });

  test.each([
    ['hour', HOUR],
    ['day', DAY],
  ])('quiet for one %s lasts that long on any network', (lasting, span) => {
    const device = quiet(rulesFor().on(SCHOOL).vpn('up'), side, lasting)
      .on(HOME)
      .wait(span - MINUTE);
    expect(device.status.quiet[side]).not.toBeNull();
    expect(device.wait(MINUTE).events('quiet_cleared')).toMatchObject([{ side, why: 'time_up' }]);
  });
});

test('two networks that overlap for a moment stay two', () => {
  const device = quiet(rulesFor().on(SCHOOL).vpn('up'), 'child').on(SCHOOL, HOME);
  expect(device.status.quiet.child).not.toBeNull();
  expect(device.on(HOME).status.quiet.child).toBeNull();
});

test('a request that arrives after the device has moved does not silence the new network', () => {
  const device = rulesFor().on(SCHOOL).vpn('up');
  const { notice } = device.status;
  device.on(HOME).vpn('up').parent({ type: 'quiet_requested', notice, lasting: 'network' });
  expect(device.status.quiet.parent).toBeNull();
  expect(device.events('network_not_found')).toHaveLength(1);
  expect(quiet(device, 'parent').status.quiet.parent).not.toBeNull();
});

test('the third use of quiet on one network suggests marking it', () => {
  const device = rulesFor();
  const suggestions = [SCHOOL, HOME, SCHOOL, HOME, SCHOOL].map(
    (link) => quiet(device.on(link).vpn('up'), 'child').status.oftenQuiet,
  );
  expect(suggestions).toEqual([null, null, null, null, device.status.notice]);
  expect(
    device.parent({ type: 'network_marked', notice: device.status.notice, label: 'School' }).status.oftenQuiet,
  ).toBeNull();
});

test('"VPN expected here" holds for good, on that network alone, until the mark is removed', () => {
  const device = rulesFor().on(SCHOOL).vpn('up');
  const { notice } = device.status;
  device.vpn('down').on(HOME).parent({ type: 'network_marked', notice, label: 'School' });
  expect(device.status.expected).toEqual([{ notice, label: 'School' }]);
  expect(reconnectLater(device)).toBe('child,parent');
  expect(reconnectLater(device.vpn('down').on(SCHOOL), 40 * DAY)).toBe('');
  expect(reconnectLater(device.parent({ type: 'network_unmarked', notice }))).toBe('child,parent');
});

test('a network that the device cannot recognise is not marked, which would silence every network', () => {
  const device = rulesFor().vpn('up');
  device.parent({ type: 'network_marked', notice: device.status.notice, label: 'School' });
  expect(device.status.expected).toEqual([]);
  expect(device.events('network_not_found')).toHaveLength(1);
});
