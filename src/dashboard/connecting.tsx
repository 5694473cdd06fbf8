import type { VNode } from 'preact';
import { pairingText as text } from '../messages/pairing.ts';
import type { ChildView, DeviceView } from '../protocol/dashboard.ts';
import { Button } from '../ui/controls.tsx';
import { send } from './api.ts';

/** A device whose child is reading the terms. */
export function Connecting({ child, device }: { child: ChildView; device: DeviceView }): VNode {
  return (
    <div class="row">
      <p>{text.connected.rich({ child: <bdi>{child.name}</bdi> })}</p>
      <Button onPress={() => send('DELETE', `devices/${device.id}`)}>{text.cancel()}</Button>
    </div>
  );
}
