import { afterEach, expect, test, vi } from 'vitest';
import '../../../src/offscreen/page.ts';

const page = vi.hoisted(() => ({ hear: (_message, _sender) => undefined }));

vi.mock('../../../src/device/browser.ts', () => ({
  browser: { runtime: { onMessage: { addListener: (hear) => Object.assign(page, { hear }) } } },
}));
afterEach(() => vi.unstubAllGlobals());

class RTCPeerConnection {
  createDataChannel() {}
  close() {}
  async setLocalDescription() {
    for (const candidate of [{ address: '192.168.1.20' }, null]) this.onicecandidate({ candidate });
  }
}

// In a browser the worker refuses a tab first, which hides whether this page would have answered too.
test('the probe’s page answers the worker, and doesn’t even gather addresses for a script in a tab', async () => {
  const createElement = vi.fn(() => ({ contentWindow: { RTCPeerConnection }, remove() {} }));
  vi.stubGlobal('document', { createElement, body: { appendChild: (frame) => frame } });

  expect(page.hear({ type: 'probe' }, { tab: { id: 1 }, url: 'https://example.org/' })).toBeUndefined();
  expect(createElement).not.toHaveBeenCalled();
  expect(await page.hear({ type: 'probe' }, {})).toEqual(['192.168.1.20']);
});
