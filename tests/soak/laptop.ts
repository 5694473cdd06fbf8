import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { basename, join } from 'node:path';
import { profileIn } from '../support/browser.ts';
import { companion, ORIGIN } from '../support/child.ts';
import { scratchFolder } from '../support/cleanup.ts';
import { SPECKLED } from '../support/large-images.ts';
import { smallDisk } from '../support/small-disk.ts';
import { unwatchedBrowser } from '../support/unwatched.ts';
import { vpnExtension } from '../support/vpn-extension.ts';
import { startWeb } from '../support/web.ts';

const storeIn = (home) => join(profileIn(home), 'Default/IndexedDB');

export async function kill({ browser }) {
  const running = browser.process();
  // Puppeteer makes the browser the leader of its own process group.
  process.kill(-running.pid, 'SIGKILL');
  await once(running, 'exit');
}

/** The child's browser with its companion, a VPN extension and a tab to browse in. Its store is on a small disk. */
export async function startLaptop(megabytes, clock) {
  const home = scratchFolder();
  const [disk, web] = await Promise.all([smallDisk(storeIn(home), megabytes), startWeb()]);
  companion('install', home);

  const laptop = {
    disk,
    sites: [
      web.url('speckles.example', SPECKLED),
      web.url('lighthouses.example'),
      web.url('titles.example', {
        html: `<script>document.title = 'שלום \\u202e 👩‍🔬 '.repeat(8) + '\\ud83d'</script>Hello`,
      }),
    ],
    async start() {
      const child = await unwatchedBrowser({
        home,
        through: [...disk.enter, ...clock.through],
        protocolTimeout: 60_000,
      });
      Object.assign(laptop, { child, vpn: await vpnExtension(child.browser), screen: await child.open('about:blank') });
    },
    kill: () => kill(laptop.child),
    async restart() {
      await laptop.kill();
      await laptop.start();
    },
    /** The child closes the journal, which opens by itself now and then. */
    async show(url) {
      const journals = laptop.child.browser.targets().filter((tab) => tab.url().startsWith(`${ORIGIN}/src/journal/`));
      for (const journal of journals) await (await journal.page())?.close();
      await laptop.screen.bringToFront();
      if (laptop.screen.url() !== url) await laptop.screen.goto(url);
    },
    /** While the browser is closed. Gives the home folder of another computer. */
    copyProfile() {
      const other = scratchFolder();
      const filter = (path) => !/^Singleton|^NativeMessagingHosts$/.test(basename(path));
      cpSync(profileIn(home), profileIn(other), { recursive: true, filter });
      cpSync(disk.fromOutside, storeIn(other), { recursive: true });
      return other;
    },
  };
  await laptop.start();
  return laptop;
}
