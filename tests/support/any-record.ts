import fc from 'fast-check';
import { stamp } from '../../src/events/stamp.ts';
import { TERMS } from './ledger.ts';

const text = fc.oneof(
  fc.constantFrom('<img src=x onerror=alert(1)>', '"quoted" & \\', 'שלום', '=1+1', '{{name}}', '🙂'),
  fc.string({ unit: 'grapheme-ascii', minLength: 1, maxLength: 20 }).map((typed) => `x${typed.replaceAll(' ', '')}`),
);
const count = fc.nat(500);
const side = fc.constantFrom('child', 'parent');
const lasting = fc.constantFrom('network', 'hour', 'day');
const id = fc.constantFrom('a', 'b');
const parent = fc.record({ id, name: text });
const terms = fc.integer({ min: 1, max: 30 }).map((intervalMinutes) => ({ ...TERMS, intervalMinutes }));
const since = fc.constant(TERMS.endsAt - 400 * 86_400_000);
const vpn = {
  confidence: fc.constantFrom('high', 'medium'),
  method: fc.constant('proxy_settings'),
  reasons: fc.subarray(['browser_proxy', 'tunnel_carries_traffic', 'a_newer_reason']),
  alerted: fc.subarray(['child', 'parent']),
};
const by = (who = side) => ({ by: fc.record({ side: who, name: text }) });
const [byChild, byParent] = ['child', 'parent'].map((who) => by(fc.constant(who)));

const FROM_DEVICE = {
  agreed: { child: text, parents: fc.array(text, { minLength: 1, maxLength: 3 }), terms },
  screenshot: { detail: fc.constant('readable'), site: fc.domain(), title: text, bytes: count },
  vpn_detected: vpn,
  vpn_continues: { ...vpn, since },
  vpn_ended: { since },
  agreement_changed: { before: terms, terms },
  agreement_ended: {},
  pause_ended: {},
  quiet_set: { side, lasting },
  quiet_cleared: { side, why: fc.constantFrom('lifted', 'moved', 'time_up') },
  network_not_found: {},
  allowance_reached: { limit: fc.constantFrom('hours', 'megabytes') },
  coverage_changed: {
    gap: fc.constantFrom('site_access', 'capture_failing', 'companion_gone', 'entries_refused', 'clock'),
    open: fc.boolean(),
  },
  switched_off: { since },
  images_dropped: { count, unsent: count },
  paused: { minutes: fc.constantFrom(15, 60), ...byChild },
  pause_lifted: byChild,
  parent_answered: { parent, accepted: fc.boolean(), ...byChild },
  left: { why: fc.constantFrom('chose_to', 'never_agreed'), ...byChild },
};

const FROM_HUB = {
  looked: { parent: text, how: fc.constantFrom('viewed', 'exported', 'backed_up'), count, visit: id },
  parent_asked: { parent },
  not_heard: { since },
  extension_removed: {},
  device_removed: { parent: text },
  digest: { screenshots: count, episodes: count, vpnTime: count, pauses: count },
  network_marked: { notice: id, label: text, ...byParent },
  network_unmarked: { notice: id, ...byParent },
  limit_kept: byParent,
};

const FROM_EITHER = {
  note: { about: id, text, ...by() },
  proposal: { before: terms, terms, ...by() },
  proposal_answered: { proposal: id, accepted: fc.boolean(), ...by() },
  proposal_withdrawn: by(),
  quiet_requested: { notice: id, lasting, ...by() },
  quiet_lifted: by(),
};

const anyBody = fc.oneof(
  ...Object.entries({ ...FROM_DEVICE, ...FROM_HUB, ...FROM_EITHER }).map(([type, fields]) =>
    fc.record({ type: fc.constant(type), ...fields }),
  ),
);

/** Events of every type within a span, with notes on some of the others and a few that no build knows yet. */
export function anyRecord({ from, to }) {
  const entry = fc.tuple(anyBody, fc.integer({ min: from, max: to - 1 }), fc.nat(19));
  return fc.array(entry, { minLength: 1, maxLength: 40, size: 'max' }).map((entries) => {
    const events = [];
    for (const [seq, [body, at, dice]] of entries.entries()) {
      const origin = body.type in FROM_HUB || body.by?.side === 'parent' ? 'hub' : 'device';
      const about = body.type === 'note' && events[dice] ? { about: events[dice].id } : {};
      events.push({
        ...stamp({ ...body, ...about }, origin, seq, at),
        ...(dice === 19 && { type: 'from_the_future' }),
      });
    }
    return events;
  });
}
