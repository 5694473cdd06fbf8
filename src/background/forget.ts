import { deleteImages, listImages, totalSize } from '../device/images.ts';
import { dequeue } from '../device/outbox.ts';
import { deleteEvents } from '../device/record.ts';
import type { DeviceState } from '../device/state.ts';
import type { Change } from './store.ts';

/** Deletes events with their images and their places in the outbox, and keeps the count of images true. */
export async function withoutEvents(state: DeviceState, ids: string[]): Promise<Required<Omit<Change, 'heard'>>> {
  const gone = new Set(ids);
  const images = (await listImages()).filter(({ id }) => gone.has(id));
  const { imageCount = 0, imageBytes = 0 } = state;
  return {
    state: { ...state, imageCount: imageCount - images.length, imageBytes: imageBytes - totalSize(images) },
    writes: [deleteImages(images), deleteEvents(ids), dequeue(ids)],
  };
}
