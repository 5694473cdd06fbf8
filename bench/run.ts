import { once } from 'node:events';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { cleanUp } from '../tests/support/cleanup.ts';
import { createNamespace, namespacesAvailable } from '../tests/support/namespace.ts';
import { cpu, LEAST_MINUTES } from './rows/cpu.ts';
import { intake } from './rows/intake.ts';
import { memory } from './rows/memory.ts';
import { popup } from './rows/popup.ts';
import { processes } from './rows/processes.ts';
import { screenshots } from './rows/screenshots.ts';
import { scripts } from './rows/scripts.ts';
import { timeline } from './rows/timeline.ts';

const ROWS = { screenshots, cpu, memory, processes, popup, intake, timeline, scripts };
const USAGE = `Usage: npm run bench -- [${Object.keys(ROWS).join('|')}]… [--cpu-minutes N] [--pictures FOLDER]`;

/** Gives the companion a route to read, which leads nowhere. */
const WIFI = `
  ip link add wlan0 type veth peer name air
  ip address add 192.168.1.20/24 dev wlan0
  ip link set air up
  ip link set wlan0 up
  ip route add default via 192.168.1.1`;

function refuse(why) {
  console.error(`${why}\n${USAGE}`);
  process.exit(2);
}

function readArguments() {
  const options = {
    'cpu-minutes': { type: 'string', default: String(LEAST_MINUTES) },
    pictures: { type: 'string' },
  } as const;
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const unknown = positionals.find((name) => !Object.hasOwn(ROWS, name));
    if (unknown) throw new Error(`There is no row called “${unknown}”.`);
    const minutes = Number(values['cpu-minutes']);
    if (!Number.isInteger(minutes) || minutes < LEAST_MINUTES)
      throw new Error(`--cpu-minutes must be a whole number from ${LEAST_MINUTES}, so that a capture falls inside.`);
    return { names: positionals.length ? positionals : Object.keys(ROWS), minutes, pictures: values.pictures };
  } catch (error) {
    return refuse(error.message);
  }
}

async function runAgainInNamespace() {
  if (!namespacesAvailable) refuse('The benchmarks need Linux, with leave to make a network namespace.');
  const computer = await createNamespace();
  computer.run(WIFI);
  const again = computer.start([process.execPath, ...process.execArgv, ...process.argv.slice(1)], {
    stdio: 'inherit',
    env: { ...process.env, PORCHLIGHT_BENCH_INSIDE: '1' },
  });
  const [code] = await once(again, 'exit');
  computer.close();
  process.exitCode = code ?? 1;
}

async function measure(name, settings) {
  console.error(`Measuring ${name}…`);
  try {
    return await ROWS[name](settings);
  } catch (error) {
    console.error(error);
    return [{ what: name, figure: 'failed to run', met: false }];
  } finally {
    await cleanUp();
  }
}

function printTable(results) {
  const machine = `${availableParallelism()} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
  console.log(`\n${machine}, Node ${process.versions.node}\n`);
  console.log('| What | Figure | Baseline | Target | Result |\n|---|---|---|---|---|');
  for (const { what, figure, baseline = '', target = '', met } of results) {
    console.log(`| ${what} | ${figure} | ${baseline} | ${target} | ${met ? 'met' : '**not met**'} |`);
  }
}

const { names, ...settings } = readArguments();
if (process.env.PORCHLIGHT_BENCH_INSIDE) {
  const results = [];
  for (const name of names) results.push(...(await measure(name, settings)));
  printTable(results);
  process.exitCode = results.every(({ met }) => met) ? 0 : 1;
} else await runAgainInNamespace();
