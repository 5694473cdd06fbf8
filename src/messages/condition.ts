import { catalogue } from './catalogue.ts';

export const conditionText = catalogue('condition', {
  space: 'The record takes {used}, and its disk has room for {free} more.',
  low: 'The hub’s disk has only {free} left. Free some space there, or keep the record for fewer days.',
  full: 'The hub’s disk is full, so new entries and alerts wait on each device. Free some space there.',
  clockAhead:
    'The clock on the hub’s computer is {span} fast. Until it is put right, the hub goes by the devices’ time.',
  clockBehind:
    'The clock on the hub’s computer is {span} slow. Until it is put right, the hub goes by the devices’ time.',
});
