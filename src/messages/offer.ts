import { catalogue } from './catalogue.ts';

/** What the worker says about an offer. */
export const offerText = catalogue('offer', {
  hubNeeded: 'The hub isn’t answering, so nothing was changed. Check that its computer is awake, and try again.',
});
