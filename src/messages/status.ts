import { catalogue } from './catalogue.ts';

export const statusText = catalogue('status', {
  monitoring: {
    on: 'Monitoring is on',
    paused: 'Monitoring is paused',
    outside_hours: 'Monitoring is off outside the agreed hours',
    ended: 'Monitoring is off until the agreement is renewed',
    date_in_doubt: 'Monitoring is off until the device’s date is put right, or the hub confirms it',
    undecided: 'Monitoring is off until both sides agree',
    left: 'Monitoring is off',
  },
  alwaysUncovered: 'Private windows, other browsers and other apps aren’t covered.',
});
