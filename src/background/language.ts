import { childsLanguage } from '../device/language.ts';
import { loadTranslation } from '../messages/catalogue.ts';
import { findLanguageBy, type Language } from '../messages/language.ts';
import { update } from './store.ts';

let learning: Promise<void> | undefined;

/** Whatever writes words for the child waits for this. */
export function learnLanguage(): Promise<void> {
  learning ??= childsLanguage().then(async (language) => {
    await loadTranslation(language, fetch);
    findLanguageBy(() => language);
  });
  return learning;
}

export async function chooseLanguage(language: Language): Promise<void> {
  await update((state) => ({ state: { ...state, language } }));
  learning = undefined;
  await learnLanguage();
}
