/** For MessagePack's types from 0xc4 on: the bytes that hold a length, then the fixed bytes that follow those. */
// biome-ignore format: a row for each family of types
const LAYOUTS: [lengthBytes: number, fixedBytes: number][] = [
  [1, 0], [2, 0], [4, 0], // bytes
  [1, 1], [2, 1], [4, 1], // extensions
  [0, 4], [0, 8], // floats
  [0, 1], [0, 2], [0, 4], [0, 8], // unsigned integers
  [0, 1], [0, 2], [0, 4], [0, 8], // signed integers
  [0, 2], [0, 3], [0, 5], [0, 9], [0, 17], // extensions of fixed size
  [1, 0], [2, 0], [4, 0], // strings
  [2, 0], [4, 0], // lists
  [2, 0], [4, 0], // maps
];

/**
 * Whether a MessagePack message declares more than `most` values, found without building any. The decoder has no
 * limit on depth and reserves each list's places in advance, so a few megabytes could make it fill the memory.
 */
export function declaresMoreThan(most: number, packed: Uint8Array): boolean {
  const bytes = Buffer.from(packed.buffer, packed.byteOffset, packed.length);
  let declared = 1;
  for (let at = 0, read = 0; read < declared && declared <= most && at < bytes.length; read++) {
    const type = bytes.readUInt8(at++);
    const [lengthBytes, fixedBytes] = LAYOUTS[type - 0xc4] ?? [0, 0];
    if (at + lengthBytes > bytes.length) break;
    const length = lengthBytes ? bytes.readUIntBE(at, lengthBytes) : 0;
    at += lengthBytes + fixedBytes;

    if (type >> 4 === 0x8) declared += 2 * (type & 0x0f);
    else if (type >> 4 === 0x9) declared += type & 0x0f;
    else if (type >> 5 === 0b101) at += type & 0x1f;
    else if (type === 0xdc || type === 0xdd) declared += length;
    else if (type === 0xde || type === 0xdf) declared += 2 * length;
    else at += length;
  }
  return declared > most;
}
