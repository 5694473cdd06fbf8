import { expect, test } from 'vitest';
import { gzippedSize, SCRIPTS } from '../support/script-sizes.ts';

test.each(SCRIPTS)('the scripts of the $name gzip to $most bytes at most', (script) => {
  const size = gzippedSize(script);
  expect(size).toBeGreaterThan(1000);
  expect(size).toBeLessThanOrEqual(script.most);
});
