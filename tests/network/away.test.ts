import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { AWAY_SCENARIOS, householdWithPhone, playAway } from '../lab/away.ts';
import { DETECTED } from '../lab/household.ts';
import { SOCKS, TELLTALES, WIREGUARD } from '../lab/plan.ts';
import { needLab } from '../lab/world.ts';
import { cleanUp } from '../support/cleanup.ts';

describe.for([
  ['with the companion', true],
  ['without the companion', false],
])('%s', ([, withCompanion]) => {
  let household;
  beforeEach(async (context) => {
    needLab(context);
    household ??= await householdWithPhone({ withCompanion });
  });
  afterAll(cleanUp);

  const scenarios = AWAY_SCENARIOS.filter((scenario) => scenario.withCompanion === withCompanion);

  test.for(scenarios.map((each) => [each.name, each]))('%s: the phone is told once', async ([, scenario]) => {
    const { alerts, byMailbox, atHub, onDevice } = await playAway(scenario, household);
    expect(alerts.map(({ title }) => title)).toEqual([`Robin: ${DETECTED}`]);
    expect(byMailbox).toBe(true);
    expect(atHub).toEqual(onDevice);
  });

  test('ntfy has stored the alerts, and nothing of the laptop’s interfaces', () => {
    const stored = household.ntfy.everythingStored();
    expect(stored.includes(DETECTED)).toBe(true);
    // ntfy notes where each message came from, which in the lab is the tunnel's near end or the proxy.
    const unexpected = TELLTALES.filter((word) => ![WIREGUARD.address, SOCKS.host].includes(word));
    expect(unexpected.filter((word) => stored.includes(word))).toEqual([]);
  });
});
