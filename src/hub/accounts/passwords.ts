import { randomBytes, type ScryptOptions, scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import pLimit from 'p-limit';

/** One of OWASP's equivalent scrypt settings, chosen for needing only 32 MB. */
const COST = { N: 2 ** 15, r: 8, p: 3 };

const stretch = promisify<string, Buffer, number, ScryptOptions, Buffer>(scrypt);

const oneAtATime = pLimit(1);

/** One at a time, because four would fill the thread pool that also opens devices' messages and reads files. */
function hash(password: string, salt: Buffer, cost: ScryptOptions): Promise<Buffer> {
  // Keyboards differ in how they compose accented letters.
  return oneAtATime(() => stretch(password.normalize('NFKC'), salt, 32, { ...cost, maxmem: 2 ** 28 }));
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const hashed = await hash(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt.toString('base64'), hashed.toString('base64')].join('$');
}

/** Takes as long with no stored hash as with one, so that timing doesn't tell which names exist. */
export async function passwordMatches(password: string, stored: string | undefined): Promise<boolean> {
  if (stored === undefined) return hashPassword(password).then(() => false);
  const [, N, r, p, salt = '', expected = ''] = stored.split('$');
  const hashed = await hash(password, Buffer.from(salt, 'base64'), { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(hashed, Buffer.from(expected, 'base64'));
}
