import puppeteer, { type Browser, type LaunchOptions } from 'puppeteer-core';
import { findProgram, whyMissing } from './programs.ts';

export interface ChromiumOptions extends LaunchOptions {
  /** A command line to start it through, such as one that enters a network namespace as its root. */
  through?: string[];
}

/** Branded Chrome ignores --load-extension, so extensions go in through the debugging pipe. */
export async function launchChromium({ through = [], args = [], ...options }: ChromiumOptions): Promise<Browser> {
  const chromium = findProgram('chromium');
  if (!chromium) throw new Error(whyMissing('chromium'));
  const asRoot = process.getuid?.() === 0 || through.length > 0;
  const own = [
    '--disable-quic',
    '--disable-component-update',
    '--remote-debugging-pipe',
    ...(asRoot ? ['--no-sandbox'] : []),
  ];
  // Unless it is told, Puppeteer gives the arguments of whichever browser it launched last.
  const settings: LaunchOptions = { ...options, browser: 'chrome', pipe: true, enableExtensions: true };
  const [program = chromium, ...before] = [...through, chromium];
  return puppeteer.launch({
    ...settings,
    executablePath: program,
    ignoreDefaultArgs: true,
    args: [...before, ...puppeteer.defaultArgs({ ...settings, args: [...own, ...args] })],
  });
}
