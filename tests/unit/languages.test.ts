import { IntlMessageFormat } from 'intl-messageformat';
import { lexer } from 'marked';
import { describe, expect, test } from 'vitest';
import { englishToTranslate } from '../../scripts/english.ts';
import { documentIn } from '../../scripts/language-files.ts';
import { privacyPolicy } from '../../scripts/store-texts.ts';
import { stamp } from '../../src/events/stamp.ts';
import { agoWords, dateWords, nameList, spanWords } from '../../src/messages/format.ts';
import { bestLanguage, inLanguage } from '../../src/messages/language.ts';
import { addAllTranslations, TRANSLATIONS } from '../../src/messages/translations/all.ts';
import { DAY, HOUR, MINUTE } from '../../src/time/time.ts';
import { describe as describeEvent } from '../../src/wording/events.ts';
import { MONDAY_NOON } from '../support/ledger.ts';

const english = await englishToTranslate();
addAllTranslations();

/** A message's placeholders and tags, and the choices of each `select`. A language has its own choices of plural. */
function placeholders(text) {
  const namesIn = (parts) =>
    parts.flatMap(({ type, value, options = {}, children = [], pluralType }) => [
      ...(type === 0 || value === undefined ? [] : [children.length > 0 ? `<${value}>` : value]),
      ...(pluralType ? [] : Object.keys(options).map((choice) => `${value}=${choice}`)),
      ...namesIn([...children, ...Object.values(options).flatMap((option) => option.value)]),
    ]);
  return [...new Set(namesIn(new IntlMessageFormat(text, 'en').getAst()))].sort();
}

const eachMessage = (texts, read) => Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, read(text)]));

const ACCUSING = {
  es: /sospech|escond|ocultand|eludi|evadi|burla|pillad|trampa/i,
  fr: /suspect|contourn|dissimul|\btrich|pris sur le fait|fraud/i,
  de: /verdächtig|umgeh|verheimlich|erwischt|ertappt|schummel|betrug/i,
};

/** Its headings, lists and tables, with how many items or rows each has. */
const outline = (text) =>
  lexer(text)
    .filter(({ type }) => ['heading', 'list', 'table'].includes(type))
    .map(({ type, depth, items, rows }) => `${type} ${depth ?? (items ?? rows).length}`);

describe.for(Object.keys(TRANSLATIONS))('%s', (language) => {
  const translation = TRANSLATIONS[language];

  test('has every message, and no other', () => {
    expect(Object.keys(translation).sort()).toEqual(Object.keys(english).sort());
  });

  test('has each message’s placeholders, and no other', () => {
    expect(eachMessage(translation, placeholders)).toEqual(eachMessage(english, placeholders));
  });

  test('accuses nobody', () => {
    expect(Object.values(translation).filter((text) => ACCUSING[language].test(text))).toEqual([]);
  });

  test.for([
    ['docs', 'child.md'],
    ['docs', 'limitations.md'],
    ['store', 'description.md'],
    ['store', 'privacy-policy.md', privacyPolicy()],
  ])('has %s/%s, with all its parts', ([folder, name, original = documentIn('en', folder, name)]) => {
    const translated = documentIn(language, folder, name);
    expect(translated.split('\n').at(-2)).not.toBe(original.split('\n').at(-2));
    expect(outline(translated)).toEqual(outline(original));
  });

  test('is what people read of an event, while its stored message stays English', () => {
    const event = inLanguage(language, () => stamp({ type: 'pause_ended' }, 'device', 1, MONDAY_NOON));
    expect(event.message).toBe('The pause ended');
    expect(inLanguage(language, () => describeEvent(event)).message).toBe(translation['event.pauseEnded']);
  });
});

test('dates, plurals and lists follow the language', () => {
  const words = () => [dateWords(MONDAY_NOON, 'UTC'), spanWords(3 * DAY), nameList(['Alex', 'Sam', 'Isabel'])];
  expect(inLanguage('en', words)).toEqual(['5 January 2026', '3 days', 'Alex, Sam and Isabel']);
  expect(inLanguage('es', words)).toEqual(['5 de enero de 2026', '3 días', 'Alex, Sam e Isabel']);
  expect(inLanguage('fr', words)).toEqual([
    '5 janvier 2026',
    expect.stringMatching(/^3\sjours$/),
    'Alex, Sam et Isabel',
  ]);
  expect(inLanguage('de', words)).toEqual(['5. Januar 2026', '3 Tage', 'Alex, Sam und Isabel']);
});

test('how long ago follows the language’s grammar', () => {
  const words = () => [MINUTE - 1, MINUTE, 3 * HOUR, 3 * DAY].map(agoWords);
  expect(words()).toEqual(['just now', '1 minute ago', '3 hours ago', '3 days ago']);
  expect(inLanguage('de', words)).toEqual(['gerade eben', 'vor 1 Minute', 'vor 3 Stunden', 'vor 3 Tagen']);
});

test('a browser gets the first of its languages that Porchlight has', () => {
  expect([['es-419'], ['ca', 'FR-ca', 'en'], ['ja'], []].map(bestLanguage)).toEqual(['es', 'fr', 'en', 'en']);
});
