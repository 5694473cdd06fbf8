import { readdirSync, readFileSync } from 'node:fs';

function read(path) {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

function descendants(pid) {
  const children = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((name) => ({ pid: Number(name), parent: Number(read(`/proc/${name}/stat`).match(/.*\) \S (\d+)/)?.[1]) }));
  const below = (parent) =>
    children.filter((each) => each.parent === parent).flatMap((each) => [each.pid, ...below(each.pid)]);
  return below(pid);
}

/** The companion that this browser started, and no other. */
export const companionOf = (browser) =>
  descendants(browser.process().pid).find((pid) => /porchlight-companion\.mjs/.test(read(`/proc/${pid}/cmdline`)));

const residentMegabytes = (pid) => Number(read(`/proc/${pid}/status`).match(/VmRSS:\s+(\d+)/)?.[1]) / 1024;

export function watchCompanion(laptop) {
  const samples = [];
  const timer = setInterval(() => {
    const pid = companionOf(laptop.child.browser);
    const megabytes = residentMegabytes(pid);
    if (megabytes) samples.push({ pid, megabytes, at: Date.now() });
  }, 2000).unref();
  return function stop() {
    clearInterval(timer);
    const last = samples.filter(({ pid }) => pid === samples.at(-1).pid);
    const rounded = ({ megabytes }) => Number(megabytes.toFixed(1));
    return {
      mostMegabytes: Math.max(...samples.map(rounded)),
      lastLifeSeconds: Math.round((last.at(-1).at - last[0].at) / 1000),
      lastLifeMegabytes: [0, 0.2, 0.4, 0.6, 0.8, 1].map((part) => rounded(last[Math.round(part * (last.length - 1))])),
    };
  };
}
