import { defaultTerms } from '../../src/agreement/terms.ts';
import { agree } from '../../src/events/agreement.ts';
import { arriveAt } from '../../src/events/networks.ts';
import { nextNotice } from '../../src/events/notices.ts';
import { childActs, hubSays, settle } from '../../src/events/rules.ts';
import { stamp } from '../../src/events/stamp.ts';

export const MONDAY_NOON = Date.UTC(2026, 0, 5, 12);
export const TERMS = defaultTerms('UTC', MONDAY_NOON);
export const ALEX = { id: 'alex', name: 'Alex' };

const verdict = (status, reason) => ({
  vpnDetected: status === 'detected',
  status,
  confidence: status === 'unknown' ? 'low' : 'high',
  method: status === 'detected' ? 'interface_name' : 'none',
  reasons: [reason],
});

export const VERDICTS = {
  up: verdict('detected', 'tunnel_carries_traffic'),
  down: verdict('none', 'no_tunnel'),
  unknown: verdict('unknown', 'signal_lost'),
};

/** A device's rules with a clock, applied as the worker applies them. */
export function rulesFor(terms = {}) {
  const device = {
    now: MONDAY_NOON,
    ledger: agree({ childName: 'Robin', parents: [ALEX], terms: { ...TERMS, ...terms } }, MONDAY_NOON),
    get status() {
      return device.ledger.status;
    },
    events: (type) => device.ledger.fresh.filter((event) => event.type === type),
    /** Who each VPN notice alerted, in order. */
    alerted: () => device.ledger.fresh.flatMap((event) => (event.alerted ? [event.alerted.join()] : [])),
    apply(rule) {
      device.ledger = settle(rule(settle(device.ledger, device.now), device.now), device.now);
      return device;
    },
    wait(span) {
      device.now += span;
      return device.apply((ledger) => ledger);
    },
    vpn: (state) => device.apply((ledger, now) => nextNotice(ledger, VERDICTS[state], now)),
    on: (...links) => device.apply((ledger, now) => arriveAt(ledger, links, now)),
    child: (action) => device.apply((ledger, now) => childActs(ledger, action, now)),
    hub: (body) => device.apply((ledger, now) => hubSays(ledger, stamp(body, 'hub', 1, now), now)),
    parent: (action) => device.hub({ ...action, by: { side: 'parent', name: 'Alex' } }),
  };
  return device;
}
