import { browser } from '../device/browser.ts';
import { withTimeout } from '../device/timeout.ts';
import { ProbeReply } from '../protocol/commands.ts';
import { SECOND } from '../time/time.ts';

/** A service worker has no WebRTC, so a page is opened for as long as the work takes. */
async function withDocument<Result>(work: () => Promise<Result>): Promise<Result> {
  if (!(await chrome.offscreen.hasDocument())) {
    await chrome.offscreen.createDocument({
      url: 'src/offscreen/index.html',
      reasons: ['WEB_RTC'],
      justification: 'Lists this computer’s network addresses, to notice a VPN.',
    });
  }
  try {
    return await work();
  } finally {
    await chrome.offscreen.closeDocument();
  }
}

/** Nothing where the browser can't give them. Firefox has no offscreen page, and masks addresses anyway. */
export async function probeAddresses(): Promise<string[] | undefined> {
  if (!chrome.offscreen) return undefined;
  const probe = withDocument(() => withTimeout(5 * SECOND, browser.runtime.sendMessage({ type: 'probe' })));
  return ProbeReply.safeParse(await probe.catch(() => undefined)).data;
}
