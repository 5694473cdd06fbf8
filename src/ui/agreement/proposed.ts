import type { Changes } from '../../agreement/changes.ts';
import { readEvent } from '../../events/event.ts';
import type { Status } from '../../events/status.ts';
import type { WaitingRequest } from '../../protocol/dashboard.ts';

/** Of every proposal that is open, or on its way to the device. */
export function changesProposed({ proposals }: Status, requests: WaitingRequest[] = []): Changes[] {
  const onTheirWay = requests.map(({ event }) => readEvent(event)).filter((event) => event.type === 'proposal');
  return [...proposals, ...onTheirWay].flatMap(({ changes }) => changes ?? []);
}
