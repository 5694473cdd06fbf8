import { Problem } from '../../protocol/problem.ts';
import { decrypt, envelopeOf, PROTOCOL, unpack } from '../../protocol/seal.ts';
import { declaresMoreThan } from './packed-size.ts';

const LONGEST_HEADER = 500;
const MOST_VALUES = 250_000;

/** The header is parsed before anyone is known, so its size is checked first. */
function looksSealed(body: string): boolean {
  const parts = body.split('.', 6);
  return parts.length === 5 && body.indexOf('.') <= LONGEST_HEADER;
}

/** Which key a device's message claims to be sealed with. */
export function keyIdOf(sealed: string): string {
  const envelope = looksSealed(sealed) ? envelopeOf(sealed) : undefined;
  if (!envelope)
    throw new Problem('bad_request', 'The body isn’t a sealed message. Send it from the Porchlight extension.');
  if (envelope.v === PROTOCOL) return envelope.kid;
  throw new Problem('other_protocol', 'This extension is newer than the hub. Update Porchlight on the hub’s computer.');
}

export async function contentsOf(sealed: string, key: CryptoKey): Promise<unknown> {
  const packed = await decrypt(sealed, key);
  if (!packed) throw new Problem('not_sealed', 'The message was altered, or sealed with the wrong key. Send it again.');
  if (declaresMoreThan(MOST_VALUES, packed)) {
    throw new Problem(
      'too_large',
      `The message holds more than ${MOST_VALUES.toLocaleString('en')} values. Send less.`,
    );
  }
  const contents = unpack(packed);
  if (contents !== undefined) return contents;
  throw new Problem(
    'bad_request',
    'The message isn’t MessagePack, or has too long a list or map. Correct it and try again.',
  );
}
