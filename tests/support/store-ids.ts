import { onTestFinished } from 'vitest';
import { STORE_IDS } from '../../src/protocol/identity.ts';

/** For the rest of the test, the stores have given these ids and no others. */
export function listedAs(ids) {
  const none = { chrome: undefined, edge: undefined, firefox: undefined };
  const before = { ...none, ...STORE_IDS };
  Object.assign(STORE_IDS, none, ids);
  onTestFinished(() => void Object.assign(STORE_IDS, before));
}
