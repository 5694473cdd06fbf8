import { catalogue } from './catalogue.ts';

/** What the extension's worker says. */
export const deviceText = catalogue('device', {
  badge: { on: 'ON', off: 'OFF', vpn: 'VPN' },
  titled: 'Porchlight: {words}',
  started:
    '{parents} can see {pictures, select, false {some sites’ names} other {occasional screenshots}} and VPN notices. Your journal shows all that they see.',
  moreInJournal: 'Your journal has more.',
  name: '{browser} on {system, select, win {Windows} mac {a Mac} cros {a Chromebook} linux {Linux} other {a computer}}',

  emptyAddress: 'The hub address is empty. Copy it from the dashboard; it looks like {example}.',
  badAddress: 'That isn’t a hub address. Copy it from the dashboard; it looks like {example}.',
  strayInCode: 'A pairing code never has “{stray}” in it. Check it against the dashboard.',
  codeLength: 'A pairing code has {length} letters and digits, and this has {typed}. Check it against the dashboard.',
  hubUnreachable:
    'Couldn’t reach the hub at {hub}. Check the address, that the hub is running, and that both computers are on the same network with no VPN. The code hasn’t been used up.',
  notAHub: 'Something answers at {hub}, but it isn’t the hub that made this code. Check the address on the dashboard.',
  notAtNewAddress: 'Your family’s hub didn’t answer at {hub}. Check the address on the dashboard. Nothing was changed.',
  alreadyPaired: 'This browser is already paired. Leave first to pair it again.',
  nothingOffered: 'There is nothing to agree to. Connect to the hub first.',
  notRunning: 'Monitoring isn’t running on this device. Pair it first.',
  noSuchScreenshot: 'That screenshot is no longer in the record.',
  notOwnPage: 'Only Porchlight’s own pages can ask for this.',
  failed: 'That didn’t work ({cause}). Nothing was changed, so try again.',
  newerStore: 'This record was saved by a newer Porchlight. Update the extension to open it.',
  damagedStore:
    'What Porchlight stored in this browser is damaged, so nothing is being recorded. Remove the extension, add it again and pair it afresh. The hub keeps what it has.',
  stalled: 'Monitoring isn’t running just now',
  whyStalled:
    'That can follow sleep, a full disk or a change of the clock. Press “Check now” in the popup, or restart the browser.',
  diskFull: 'This computer’s disk is full, so Porchlight can’t record anything. Free some space, and it will go on.',
});
