import { catalogue } from './catalogue.ts';

export const alertText = catalogue('alert', {
  title: '{child}: {message}',
  titleOfSeveral: '{child}: {count, plural, one {# notice} other {# notices}}',
  whose: '{child}, {device}',
  once: '{message}, at {at}.',
  repeated: '{message}: {count} times, from {first} to {last}.',
  vpnNow: {
    detected: 'The VPN was still on when the device was last heard from, at {at}.',
    none: 'The VPN was no longer on when the device was last heard from, at {at}.',
    unknown: 'The VPN couldn’t be checked when the device was last heard from, at {at}.',
  },
  readItAtHome: 'Its words are on the dashboard, and never in an alert.',
  testTitle: 'Porchlight: a test',
  test: 'Alerts for {parent} will arrive here.',
});
