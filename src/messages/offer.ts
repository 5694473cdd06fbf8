import { catalogue } from './catalogue.ts';

/** What is said about an offer. */
export const offerText = catalogue('offer', {
  refused: {
    code_used: 'That pairing code has been used. Ask a parent for a new one from the dashboard.',
    code_expired:
      'That pairing code has expired; each lasts 15 minutes. Ask a parent for a new one from the dashboard.',
    code_unknown: 'This hub doesn’t know that pairing code. Check it for typing mistakes, or ask for a new one.',
    too_many: 'Too many tries. Wait a minute and try again.',
  },
  hubNeeded: 'The hub isn’t answering, so nothing was changed. Check that its computer is awake, and try again.',
});
