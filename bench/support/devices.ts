import { pairedDevice } from '../../tests/support/device.ts';
import type { ServedHub } from '../../tests/support/hub.ts';
import type { Visitor } from '../../tests/support/parent.ts';

/** The hub takes 20 pairings a minute from one address, and counts them afresh when it starts. */
const PAIRINGS_A_MINUTE = 20;

export async function pairDevices(hub: ServedHub, parent: Visitor, count: number) {
  const devices = [];
  while (devices.length < count) {
    if (devices.length > 0 && devices.length % PAIRINGS_A_MINUTE === 0) {
      await hub.stop();
      await hub.start();
    }
    devices.push(await pairedDevice(hub.address, await parent.code(`Child ${devices.length >> 1}`)));
  }
  return devices;
}
