import { StoredEvent } from '../../events/event.ts';
import { deviceMaySend } from '../../events/senders.ts';
import { SYNC_LIMITS, type Upload } from '../../protocol/sync.ts';
import { isDeeperThan } from '../../schema/depth.ts';

/** A RIFF container of the length that it states, whose first chunk is a WebP picture. */
function isWebp(image: Uint8Array): boolean {
  const bytes = Buffer.from(image.buffer, image.byteOffset, image.length);
  return /^RIFF.{4}WEBPVP8[ LX]$/s.test(bytes.toString('latin1', 0, 16)) && bytes.readUInt32LE(4) === bytes.length - 8;
}

export type Checked = (Omit<Upload, 'event'> & { event: StoredEvent }) | { id: string; why: string };

/** Accepts or refuses one entry, whatever else is in its batch. */
export function checkUpload({ event: sent, image, ...notes }: Upload): Checked {
  const refuse = (why: string): Checked => ({ id: sent.id, why });
  if (isDeeperThan(SYNC_LIMITS.eventDepth, sent)) return refuse('too_deep');
  if (Buffer.byteLength(JSON.stringify(sent)) > SYNC_LIMITS.eventBytes) return refuse('too_large');
  const event = StoredEvent.safeParse(sent).data;
  if (!event || !deviceMaySend(event)) return refuse('not_valid');
  if (!image) return { event, ...notes };
  if (image.length > SYNC_LIMITS.imageBytes) return refuse('too_large');
  return event.type === 'screenshot' && isWebp(image) ? { event, image, ...notes } : refuse('not_an_image');
}
