import { catalogue } from './catalogue.ts';

/** The small pieces that every page shares. */
export const controlText = catalogue('control', {
  brand: 'Porchlight',
  limitations: 'What Porchlight can’t see',
  cancel: 'Cancel',
  save: 'Save',
  saved: 'Saved.',
  copied: 'Copied.',
  timeZone: 'Time zone',
  tick: { ok: 'Done', failed: 'Needs attention', skipped: 'Not yet' },
  pause: 'Pause for {minutes} minutes',
  endPause: 'End the pause',
});
