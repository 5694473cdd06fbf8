import { randomInt } from 'node:crypto';
import { Command, InvalidArgumentError } from 'commander';
import { cleanUp } from '../support/cleanup.ts';
import { FAULT_KINDS, soak } from './soak.ts';

/** The family's days pass quickly, and its agreement and record last a year. */
const MOST_MINUTES = 40;

const upTo = (most) => (typed) => {
  if (/^\d+$/.test(typed) && Number(typed) <= most) return Number(typed);
  throw new InvalidArgumentError(`Give a whole number from 0 to ${most}.`);
};

function kindsWith(typed) {
  const kinds = FAULT_KINDS.filter((kind) => typed.split(',').some((words) => kind.includes(words)));
  if (kinds.length > 0) return kinds;
  throw new InvalidArgumentError(`The faults are: ${FAULT_KINDS.join(', ')}.`);
}

const options = new Command('npm run soak --')
  .option('--minutes <number>', 'about how long to run; 0 is one round of faults', upTo(MOST_MINUTES), 12)
  .option('--seed <number>', 'repeat an earlier run’s choices', upTo(1e9), randomInt(1e9))
  .option('--only <words>', 'only the faults whose names have any of these, such as mailbox,killed', kindsWith)
  .parse()
  .opts();

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => cleanUp().finally(() => process.exit(1)));

console.log(`Seed ${options.seed}, for about ${options.minutes} minutes.`);
try {
  const onFault = (kind) => console.log(`${new Date().toLocaleTimeString('en-GB')} ${kind}`);
  const { broken, ...figures } = await soak({ ...options, onFault });
  console.dir(figures, { depth: null });
  if (Object.keys(broken).length > 0) throw broken;
  console.log(`None of ${figures.total} events and ${figures.alerts.due} alerts was lost or doubled.`);
} catch (failure) {
  console.error('The soak failed:', failure);
  process.exitCode = 1;
} finally {
  await cleanUp();
}
process.exit();
