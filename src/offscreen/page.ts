import { browser } from '../device/browser.ts';
import { Probe } from '../protocol/commands.ts';

/** With no STUN server, gathering lists this computer's own addresses and sends nothing. */
async function gatherAddresses(): Promise<string[]> {
  // A page keeps its list of interfaces until the browser notices a change. A new frame asks the system again.
  const frame = document.body.appendChild(document.createElement('iframe'));
  const connection = new (frame.contentWindow as typeof window).RTCPeerConnection({ iceServers: [] });
  const addresses = new Set<string>();
  await new Promise<void>((resolve, reject) => {
    // With no network at all, gathering never ends.
    setTimeout(resolve, 1500);
    connection.onicecandidate = ({ candidate }) => {
      if (!candidate) resolve();
      else if (candidate.address) addresses.add(candidate.address.replace(/^\[|\]$/g, ''));
    };
    connection.createDataChannel('');
    connection.setLocalDescription().catch(reject);
  }).finally(() => {
    connection.close();
    frame.remove();
  });
  return [...addresses];
}

// A script in a tab can send messages too, and only the worker may learn the addresses.
browser.runtime.onMessage.addListener((message: unknown, sender: browser.Runtime.MessageSender) =>
  !sender.tab && Probe.safeParse(message).success ? gatherAddresses() : undefined,
);
