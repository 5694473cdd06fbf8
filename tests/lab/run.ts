import { parseArgs } from 'node:util';
import { SECOND } from '../../src/time/time.ts';
import { cleanUp } from '../support/cleanup.ts';
import { AWAY_SCENARIOS, householdWithPhone, LONGEST_TO_DASHBOARD, LONGEST_TO_PHONE, playAway } from './away.ts';
import { createHousehold } from './household.ts';
import { isExcused, outcomeOf, play, SCENARIOS } from './scenarios.ts';
import { needLab } from './world.ts';

const LONGEST_DELAY = 5 * SECOND;

const METHOD = `
Away from the hub, times run from the device's verdict, and are the longest of the rounds. The other tables have no mailbox.
Their delay runs from the tunnel or proxy being set to the notice on both the popup and the dashboard.
"Popup only": nothing could reach the hub, and the notice arrived there once something could.
"Check now" was pressed at once, with the 30 s throttle already over. Unpressed, the check comes every minute.
"Known limit": only the companion can see the system's proxy, or tell a split tunnel from a full one.`;

function fail(why) {
  console.error(why);
  process.exit(1);
}

const seconds = (delay) => `${(delay / SECOND).toFixed(1)} s`;
const printRow = (...cells) => console.log(cells.map((cell, column) => cell.padEnd([48, 20, 28, 0][column])).join(''));

function delayWords(results) {
  const delays = results.flatMap(({ delay }) => delay ?? []).sort((a, b) => a - b);
  if (delays.length === 0) return '-';
  const [{ cutOff, pressed }] = results;
  return [
    seconds(delays[Math.floor(delays.length / 2)]),
    delays.length > 1 && `longest ${seconds(delays.at(-1))}`,
    pressed && 'by "Check now"',
    cutOff && 'popup only',
  ]
    .filter(Boolean)
    .join(', ');
}

/** Prints a scenario's row, and says whether it passed. */
function report(scenario, household, results) {
  const wrong = results.find((result) => outcomeOf(scenario, result) !== 'right');
  const excused = isExcused(scenario, household);
  const slow = household.withCompanion && results.some(({ delay, cutOff }) => !cutOff && delay > LONGEST_DELAY);
  const shown = wrong ?? results[0];
  const remark = (wrong && excused && ' (known limit)') || (slow && ', but over 5 s') || '';
  const { status, confidence } = shown.verdict;
  printRow(scenario.name, `${status}, ${confidence}`, outcomeOf(scenario, shown) + remark, delayWords(results));
  return (!wrong || excused) && !slow;
}

function reportAway({ name, hubStopped }, results) {
  const longest = (field) => Math.max(...results.map((result) => result[field] ?? Number.POSITIVE_INFINITY));
  const isOnce = results.every(({ alerts }) => alerts.length === 1);
  const isSame = results.every(({ atHub, onDevice }) => atHub.join() === onDevice.join());
  const phone = `${isOnce ? 'once' : 'REPEATED'}, ${seconds(longest('toPhone'))}`;
  printRow(name, phone, hubStopped ? 'on waking' : seconds(longest('toDashboard')), isSame ? 'the same' : 'DIFFERENT');
  const isPrompt =
    longest('toPhone') <= LONGEST_TO_PHONE && (hubStopped || longest('toDashboard') <= LONGEST_TO_DASHBOARD);
  return isOnce && isSame && isPrompt && results.every(({ byMailbox }) => byMailbox);
}

const rounds = Number(parseArgs({ options: { rounds: { type: 'string', default: '1' } } }).values.rounds);
if (!Number.isInteger(rounds) || rounds < 1) fail('--rounds must be a whole number, 1 or more.');
needLab({ skip: (why) => fail(`The lab can’t run: ${why}`) });

async function inRounds(playOnce) {
  const results = [];
  while (results.length < rounds) results.push(await playOnce());
  return results;
}

printRow('AWAY FROM THE HUB, WITH A MAILBOX', 'Phone', 'Dashboard', 'Record back home');
for (const withCompanion of [true, false]) {
  try {
    const household = await householdWithPhone({ withCompanion });
    for (const scenario of AWAY_SCENARIOS.filter((each) => each.withCompanion === withCompanion)) {
      if (!reportAway(scenario, await inRounds(() => playAway(scenario, household)))) process.exitCode = 1;
    }
  } finally {
    await cleanUp();
  }
}
console.log();

for (const withCompanion of [true, false]) {
  try {
    const household = await createHousehold({ withCompanion });
    printRow(`${withCompanion ? 'WITH' : 'WITHOUT'} THE COMPANION`, 'Verdict', 'Outcome', 'Delay');
    for (const scenario of SCENARIOS) {
      if (!report(scenario, household, await inRounds(() => play(scenario, household)))) process.exitCode = 1;
    }
    console.log();
  } finally {
    await cleanUp();
  }
}
console.log(METHOD.trim());
