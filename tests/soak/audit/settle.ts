import { until } from '../waiting.ts';

/** Ends capture, and waits until neither side has anything for the other or for the phone. Gives what each then holds. */
export async function settle({ laptop, parent, calendar }) {
  // What is judged is then what was on disk.
  await laptop.kill();
  calendar.skipDay();
  await laptop.start();
  const { child } = laptop;

  return until('both sides to settle', async () => {
    await child.ring('tick');
    await child.command({ type: 'check_now' });
    const { ledger } = await child.state();
    const [onDevice, onHub] = [await child.events(), await parent.events()];
    const { children, channels } = await parent.family();
    const [{ requests, status }] = children[0].devices;
    await child.command({ type: 'check_now' });
    const waiting = {
      outbox: (await child.store('outbox')).length,
      requests: requests.length,
      alerts: channels[0].waiting,
      newOnDevice: (await child.events()).length - onDevice.length,
      newOnHub: (await parent.events()).length - onHub.length,
    };
    if (Object.values(waiting).some(Boolean)) throw new Error(`Still waiting: ${JSON.stringify(waiting)}`);
    return { onDevice: JSON.parse(JSON.stringify(onDevice)), onHub, ledger, statusOnHub: status };
  });
}
