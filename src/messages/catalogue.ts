import type { GetICUArgs } from '@schummar/icu-type-parser';
import { IntlMessageFormat } from 'intl-messageformat';
import * as z from 'zod/mini';
import { LANGUAGES, type Language, language } from './language.ts';

/** Text, or an element of a page. */
type Part = string | object;

type Values<Text extends string, Value> = GetICUArgs<
  Text,
  { ICUArgument: Value; ICUNumberArgument: number; ICUDateArgument: number }
>;

type Tags<Text> = Text extends `${string}</${infer Tag}>${infer Rest}`
  ? Record<Tag, (children: Part[]) => Part> & Tags<Rest>
  : unknown;

/** The compiler reads the placeholders from the message, so a call that lacks one doesn't build. */
interface Message<Text extends string> {
  (...values: keyof Values<Text, string> extends never ? [] : [Values<Text, string | number>]): string;
  /** For a page: values may be elements, and each `<tag>` takes a function that wraps what is inside it. */
  rich(values: Values<Text, Part | number> & Tags<Text>): Part[];
}

interface Texts {
  [name: string]: string | Texts;
}

type Catalogue<Source> = {
  [Name in keyof Source]: Source[Name] extends string ? Message<Source[Name]> : Catalogue<Source[Name]>;
};

/** Each message by its key, which is its area and its names with dots between. */
const Translation = z.record(z.string(), z.string());
export type Translation = z.infer<typeof Translation>;

const translations: Partial<Record<Language, Translation>> = {};

export function addTranslation(to: Language, translation: Translation): void {
  translations[to] = translation;
}

export const translationPath = (to: Language): string => `/languages/${to}.json`;

/** Fetches a translation once. Until that works, its messages are in English. */
export async function loadTranslation(to: Language, get: (path: string) => Promise<Response>): Promise<void> {
  if (to === 'en' || translations[to]) return;
  const fetched = get(translationPath(to)).then((response) => response.json());
  translations[to] = Translation.safeParse(await fetched.catch(() => undefined)).data;
}

function message(key: string, english: string): object {
  const parsed = new Map<string, IntlMessageFormat>();
  function format(values?: Record<string, Part>): Part | Part[] {
    const translated = translations[language()]?.[key];
    const { locale } = LANGUAGES[translated ? language() : 'en'];
    const ready = parsed.get(locale) ?? new IntlMessageFormat(translated ?? english, locale);
    parsed.set(locale, ready);
    return ready.format<Part>(values);
  }
  return Object.assign(format, { key, english, rich: (values: Record<string, Part>) => [format(values)].flat() });
}

/** Turns each ICU message into a function of its placeholders, which answers in the reader's language. */
/* @__NO_SIDE_EFFECTS__ */
export function catalogue<const Source extends Texts>(area: string, source: Source): Catalogue<Source> {
  const entries = Object.entries(source).map(([name, text]) => [
    name,
    typeof text === 'string' ? message(`${area}.${name}`, text) : catalogue(`${area}.${name}`, text),
  ]);
  return Object.fromEntries(entries);
}
