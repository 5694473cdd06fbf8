import { encode } from '@msgpack/msgpack';
import { deflateSync, inflateSync } from 'fflate';
import * as z from 'zod/mini';
import { between, Id } from '../schema/fields.ts';
import { Bytes, deriveToken, randomToken, seal, unseal } from './seal.ts';

// A letter is a sync request or reply on its way through the mailbox: compressed, cut into parts of one size, and sealed.

/** Sealed, a part is just under 4,096 bytes, from which size ntfy would make it an attachment. */
const PART_BYTES = 2850;
const LONGEST_MESSAGE = 4095;
export const MOST_PARTS = 30;
const MOST_UNPACKED_BYTES = 400_000;

const Part = z.object({ letter: Id, part: between(0, MOST_PARTS - 1), of: between(1, MOST_PARTS), bytes: Bytes });
export type Part = z.infer<typeof Part>;

export interface Topics {
  toHub: string;
  toDevice: string;
}

export async function topicsOf(secret: string): Promise<Topics> {
  return { toHub: await deriveToken(secret, 'topic-to-hub'), toDevice: await deriveToken(secret, 'topic-to-device') };
}

export const packLetter = (message: unknown): Uint8Array =>
  deflateSync(encode(message, { ignoreUndefined: true }), { level: 9 });

export const partsIn = (packed: Uint8Array): number => Math.ceil(packed.length / PART_BYTES);

/** Each part is padded, so that a message's size says nothing of what is in it. Inflating stops before the padding. */
export function sealLetter(packed: Uint8Array, key: CryptoKey): Promise<string[]> {
  const [letter, of] = [randomToken(), partsIn(packed)];
  const sealPart = (_: unknown, part: number): Promise<string> => {
    const bytes = new Uint8Array(PART_BYTES);
    bytes.set(packed.subarray(part * PART_BYTES, (part + 1) * PART_BYTES));
    return seal({ letter, part, of, bytes }, key, 'letter');
  };
  return Promise.all(Array.from({ length: of }, sealPart));
}

/** Nothing for junk, most of which is known by its length alone. */
export async function openPart(message: string, key: CryptoKey): Promise<Part | undefined> {
  if (message.length < PART_BYTES || message.length > LONGEST_MESSAGE) return undefined;
  return Part.safeParse(await unseal(message, key)).data;
}

/** The MessagePack of the letter that `last` belongs to, once all its parts are among `parts`. */
export function assemble(parts: Part[], last: Part): Uint8Array | undefined {
  const packed = new Uint8Array(last.of * PART_BYTES);
  for (let place = 0; place < last.of; place++) {
    const found = [...parts, last].find(({ letter, part }) => letter === last.letter && part === place);
    if (!found) return undefined;
    packed.set(found.bytes.subarray(0, PART_BYTES), place * PART_BYTES);
  }
  try {
    return inflateSync(packed, { out: new Uint8Array(MOST_UNPACKED_BYTES) });
  } catch {
    return undefined;
  }
}
