import { deleteImages, listImages, totalSize } from '../device/images.ts';
import { dequeue, idsInLane, LANES } from '../device/outbox.ts';
import { deleteEvents, readStoredEvent } from '../device/record.ts';
import { isPaired, type PairedState } from '../device/state.ts';
import type { Action } from '../events/actions.ts';
import { childActs } from '../events/rules.ts';
import { deviceText } from '../messages/device.ts';
import { Problem } from '../protocol/problem.ts';
import { checkAction } from '../protocol/requests.ts';
import { type Change, update } from './store.ts';

/** Screenshots that were never agreed to are not sent. */
async function leave(state: PairedState, withholding: boolean): Promise<Change> {
  const withheld = withholding ? await idsInLane(LANES.screenshots) : [];
  return { state: { ...state, hashKey: undefined, withheld }, writes: [dequeue(withheld)] };
}

async function takeBack(state: PairedState, id: string): Promise<Change> {
  if ((await readStoredEvent(id))?.type !== 'screenshot') throw new Problem('not_found', deviceText.noSuchScreenshot());
  const images = (await listImages()).filter((image) => image.id === id);
  const { imageCount = 0, imageBytes = 0 } = state;
  return {
    state: { ...state, imageCount: imageCount - images.length, imageBytes: imageBytes - totalSize(images) },
    writes: [deleteImages(images), deleteEvents([id]), dequeue([id])],
  };
}

/** Takes effect on the device at once, whether or not the hub can be reached. */
export async function act(action: Action): Promise<void> {
  await update((state, now) => {
    if (!isPaired(state) || state.ledger.status.left) throw new Problem('conflict', deviceText.notRunning());
    checkAction(action, { side: 'child', status: state.ledger.status, edition: state.pairing.hubEdition, now });
    const next = { ...state, ledger: childActs(state.ledger, action, now) };
    if (action.type === 'left') return leave(next, action.why === 'never_agreed');
    return action.type === 'taken_back' ? takeBack(next, action.screenshot) : { state: next };
  });
}
