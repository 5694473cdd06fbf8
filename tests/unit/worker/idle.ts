import { setImmediate } from 'node:timers/promises';
import { vi } from 'vitest';

/** More than any chain of streams and promises in the worker takes between two things that are counted. */
const QUIET_TURNS = 10;
const CRYPTO_CALLS = 'decrypt deriveBits deriveKey digest encrypt exportKey generateKey importKey sign'.split(' ');

let busy = 0;

export async function counted(work) {
  busy++;
  try {
    return await work;
  } finally {
    busy--;
  }
}

function countCalls(object, name, ending = (result) => result) {
  const real = object[name];
  vi.spyOn(object, name).mockImplementation(function (...values) {
    const result = real.apply(this, values);
    counted(ending(result)).catch(() => {});
    return result;
  });
}

const firstOf =
  (...names) =>
  (target) =>
    new Promise((end) => {
      for (const name of names) target.addEventListener(name, end);
    });

/** The worker starts work that nobody waits for. All of it passes through the store, cryptography or the network. */
export function watchForWork() {
  for (const name of CRYPTO_CALLS) countCalls(SubtleCrypto.prototype, name);
  countCalls(IDBDatabase.prototype, 'transaction', firstOf('complete', 'abort'));
  countCalls(IDBFactory.prototype, 'open', firstOf('success', 'error'));
}

/** Resolves when whatever is left is waiting for a timer. */
export async function idle() {
  for (let quiet = 0; quiet < QUIET_TURNS; quiet = busy ? 0 : quiet + 1) await setImmediate();
}
