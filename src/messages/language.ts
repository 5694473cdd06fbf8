import * as z from 'zod/mini';

/** Each language by its own name, and the locale of its dates, plurals and lists. */
export const LANGUAGES = {
  en: { name: 'English', locale: 'en-GB' },
  es: { name: 'Español', locale: 'es' },
  fr: { name: 'Français', locale: 'fr' },
  de: { name: 'Deutsch', locale: 'de' },
};
export type Language = keyof typeof LANGUAGES;
export const Language = z.enum(Object.keys(LANGUAGES) as Language[]);

let readersLanguage = (): Language => 'en';

export const language = (): Language => readersLanguage();
export const locale = (): string => LANGUAGES[language()].locale;

/** Says how this program knows who is reading: a page has one reader, and the hub has one for each request. */
export function findLanguageBy(find: () => Language): void {
  readersLanguage = find;
}

/** Words for someone other than the present reader. `write` must not be asynchronous. */
export function inLanguage<Words>(other: Language, write: () => Words): Words {
  const usual = readersLanguage;
  readersLanguage = () => other;
  try {
    return write();
  } finally {
    readersLanguage = usual;
  }
}

/** The first of a browser's languages that Porchlight has. */
export function bestLanguage(tags: readonly string[]): Language {
  return tags.flatMap((tag) => Language.safeParse(tag.toLowerCase().split('-')[0]).data ?? [])[0] ?? 'en';
}

export const limitationsPath = (of: Language): string =>
  of === 'en' ? '/limitations.html' : `/limitations.${of}.html`;
