import { catalogue } from './catalogue.ts';

export const languageText = catalogue('language', {
  label: 'Language',
  journalTitle: 'Your Porchlight journal',
});
