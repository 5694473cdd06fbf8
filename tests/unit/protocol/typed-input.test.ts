import { expect, test } from 'vitest';
import { parseHubAddress } from '../../../src/protocol/address.ts';
import { newPairingCode, parsePairingCode } from '../../../src/protocol/pairing.ts';
import { Name } from '../../../src/schema/fields.ts';

test.each([
  ['192.168.1.10:7847', 'http://192.168.1.10:7847'],
  [' HTTP://192.168.1.10 : 9000/ ', 'http://192.168.1.10:9000'],
  ['192.168.1.10', 'http://192.168.1.10:7847'],
  ['192.168.1.10:80', 'http://192.168.1.10'],
  ['Family-PC.local/install', 'http://family-pc.local:7847'],
  ['http://192.168.1.10:7847/setup?token=abc#x', 'http://192.168.1.10:7847'],
  ['<https://hub.example.org/devices/1>.', 'https://hub.example.org'],
  ['１９２．１６８．１．１０：７８４７\u200b', 'http://192.168.1.10:7847'],
  ['[fd00::1]:7847', 'http://[fd00::1]:7847'],
  ['http:/192.168.1.10:7847', 'http://192.168.1.10:7847'],
  ['http//192.168.1.10:7847', 'http://192.168.1.10:7847'],
])('the hub address %j means %s', (typed, origin) => {
  expect(parseHubAddress(typed)).toBe(origin);
});

test.each(['', 'ftp://192.168.1.10', '192.168.1.10:99999', '192.168.1.10.7847', '192.168.1', '7847'])(
  'the hub address %j is refused with an example',
  (typed) => {
    expect(() => parseHubAddress(typed)).toThrow('it looks like 192.168.1.10:7847');
  },
);

test('a pairing code is accepted in any case and spacing, with look-alike letters', () => {
  for (const typed of ['01ab cdef ghjk mnpq', ' OIAB–CDEF–GHJK–MNPQ\n', 'olabcdefghjkmnpq']) {
    expect(parsePairingCode(typed)).toBe('01AB-CDEF-GHJK-MNPQ');
  }
  const code = newPairingCode();
  expect(parsePairingCode(code)).toBe(code);
});

test('a mistyped pairing code is told what is wrong with it', () => {
  expect(() => parsePairingCode('01AB-CDEF-GHJK-MNP')).toThrow('has 16 letters and digits, and this has 15');
  expect(() => parsePairingCode('01AB-CDEF-GHJK-MNPU')).toThrow('never has “U” in it');
});

test('a name is one line that cannot reorder the text around it', () => {
  expect(Name.parse('  Zoe\u0308\r\nBcc: x\u202e\0 ')).toBe('Zoë Bcc: x');
});

test('a name made long by endless accents is cut to a length that is cheap to read', () => {
  expect(Name.parse(`a${'\u0301'.repeat(50_000)}${'\u0323'.repeat(50_000)}`)).toHaveLength(30);
});
