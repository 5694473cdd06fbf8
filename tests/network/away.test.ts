import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { AWAY_SCENARIOS, householdWithPhone, playAway } from '../lab/away.ts';
import { DETECTED } from '../lab/household.ts';
import { TELLTALES } from '../lab/plan.ts';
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

  test('ntfy has stored the alerts, and no interface name or address of the laptop', () => {
    const stored = household.ntfy.everythingStored();
    expect(stored.includes(DETECTED)).toBe(true);
    expect(TELLTALES.filter((word) => stored.includes(word))).toEqual([]);
  });
});
