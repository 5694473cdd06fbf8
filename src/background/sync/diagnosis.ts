import { readState } from '../../device/database.ts';
import { LANES } from '../../device/outbox.ts';
import { isActive } from '../../device/state.ts';
import { askHub, type Facts } from '../../protocol/diagnosis.ts';
import { companion } from '../companion.ts';
import { isOnline, isProxied } from './carriers.ts';
import { sync } from './sync.ts';

export async function connectionFacts(): Promise<Facts> {
  const state = await readState();
  const { pairing } = state;
  if (isActive(state)) await companion.connect(state.pairing);
  await companion.refresh();
  const condition = companion.condition;

  const [hello, reached] = await Promise.all([pairing && askHub(pairing.hub, pairing.deviceId), sync(LANES.urgent)]);
  const { trouble, viaCompanion } = await readState();
  // Anyone can copy a hub's hello. Only the hub can seal a reply.
  const impostor =
    trouble === 'not_our_hub' && typeof hello === 'object' && hello.hubId === pairing?.hubId && hello.paired;
  return {
    online: isOnline(),
    answer: impostor ? 'not_a_hub' : hello,
    pairedHubId: pairing?.hubId,
    now: Date.now(),
    companion: condition,
    viaCompanion: reached && viaCompanion,
    proxied: await isProxied(),
  };
}
