import { englishToTranslate } from '../../scripts/english.ts';
import { TRANSLATIONS } from '../../src/messages/translations/all.ts';

const english = Object.entries(await englishToTranslate());

/** Gives what a reader of `language` sees where an English one sees these words, which have to be a whole message. */
export const wordsIn = (language) => (words) => {
  if (language === 'en') return words;
  const found = new Set(english.filter(([, text]) => text === words).map(([key]) => TRANSLATIONS[language][key]));
  if (found.size !== 1) throw new Error(`“${words}” has ${found.size} translations: ${[...found].join(', ')}`);
  return [...found][0];
};

export const browserSetTo = (language) => ({ args: [`--accept-lang=${language}`] });

export async function chooseLanguage(page, language) {
  await page.bringToFront();
  await (await page.waitForSelector('.language select')).select(language);
  await page.waitForSelector(`html[lang="${language}"]`);
}
