import { readFileSync } from 'node:fs';
import { lexer, marked } from 'marked';
import type { Plugin } from 'vite';
import { translationPath } from '../src/messages/catalogue.ts';
import { LANGUAGES, type Language, limitationsPath } from '../src/messages/language.ts';
import { TRANSLATIONS } from '../src/messages/translations/all.ts';

export const LIMITATIONS = 'src/ui/limitations.html';

export const ALL_LANGUAGES = Object.keys(LANGUAGES) as Language[];

/** A translation of a document is in a folder beside the English one. */
export const documentIn = (language: Language, folder: string, name: string): string =>
  readFileSync(language === 'en' ? `${folder}/${name}` : `${folder}/${language}/${name}`, 'utf8');

/** Both sides show docs/limitations.md itself, so that the text can't drift. */
function limitationsIn(language: Language, template: string): string {
  const text = documentIn(language, 'docs', 'limitations.md');
  return template
    .replace('lang="en"', `lang="${language}"`)
    .replace(/(?<=<title>).*(?=<\/title>)/, () => text.match(/^# (.*)/)?.[1] ?? '')
    .replace('<!-- docs/limitations.md -->', () => marked(text, { async: false }));
}

/** Writes each translation, and the page of limitations in each language. */
export const languageFiles: Plugin = {
  name: 'language-files',
  enforce: 'post',
  generateBundle(_options, bundle) {
    const write = (path: string, source: string): string =>
      this.emitFile({ type: 'asset', fileName: path.slice(1), source });
    const template = bundle[LIMITATIONS];
    if (template?.type !== 'asset') return;
    delete bundle[LIMITATIONS];
    for (const language of ALL_LANGUAGES) {
      write(limitationsPath(language), limitationsIn(language, String(template.source)));
      if (language !== 'en') write(translationPath(language), JSON.stringify(TRANSLATIONS[language]));
    }
  },
};

/** The browser's extensions page, and the stores, take the summary from these. */
export const manifestLocales: Plugin = {
  name: 'manifest-locales',
  generateBundle() {
    for (const language of ALL_LANGUAGES) {
      const message = lexer(documentIn(language, 'store', 'description.md'))
        .find(({ type }) => type === 'paragraph')
        ?.raw.trim();
      const source = JSON.stringify({ summary: { message } });
      this.emitFile({ type: 'asset', fileName: `_locales/${language}/messages.json`, source });
    }
  },
};
