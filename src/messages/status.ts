import { catalogue } from './catalogue.ts';

export const statusText = catalogue('status', {
  monitoring: {
    on: 'Monitoring is on',
    paused: 'Monitoring is paused',
    outside_hours: 'Monitoring is off outside the agreed hours',
    ended: 'Monitoring is off until the agreement is renewed',
    undecided: 'Monitoring is off until both sides agree',
    left: 'Monitoring is off',
  },
  alwaysUncovered: 'Private windows, other browsers and other apps aren’t covered.',
});
