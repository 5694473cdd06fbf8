import { encode } from '@msgpack/msgpack';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { declaresMoreThan } from '../../../src/hub/sync/packed-size.ts';

function valuesIn(value) {
  const isMap = value?.constructor === Object;
  const inner = isMap ? Object.entries(value).flat() : Array.isArray(value) ? value : [];
  return inner.reduce((sum, each) => sum + valuesIn(each), 1);
}

/** Around the sizes at which the encoding changes. Their bytes would be read as lists if a length were misread. */
const size = fc.constantFrom(0, 15, 16, 31, 32, 255, 256, 65_536);
const anyValue = fc.oneof(
  fc.constantFrom(null, true, false),
  fc.maxSafeInteger(),
  fc.integer({ min: -70_000, max: 70_000 }),
  fc.integer({ min: -200, max: 300 }),
  fc.double(),
  fc.date({ noInvalidDate: true }),
  size.map((length) => 'ܟ'.repeat(length / 2)),
  size.map((length) => new Uint8Array(length).fill(0x9f)),
  size.map((length) => Array(length).fill(0)),
  fc.dictionary(fc.stringMatching(/^[a-z]{1,5}$/), fc.array(fc.nat()), { noNullPrototype: true, size: 'medium' }),
);

test('the values in a packed message are counted exactly', () => {
  fc.assert(
    fc.property(fc.array(anyValue), (message) => {
      expect(declaresMoreThan(valuesIn(message), encode(message))).toBe(false);
      expect(declaresMoreThan(valuesIn(message) - 1, encode(message))).toBe(true);
    }),
  );
});

test('any bytes get an answer', () => {
  fc.assert(fc.property(fc.uint8Array(), (bytes) => typeof declaresMoreThan(1000, bytes) === 'boolean'));
});
