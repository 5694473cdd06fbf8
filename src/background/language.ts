import { childsLanguage } from '../device/language.ts';
import { loadTranslation } from '../messages/catalogue.ts';
import { findLanguageBy, type Language } from '../messages/language.ts';
import { update } from './store.ts';

let learning: Promise<void> | undefined;

async function speak(language: Language): Promise<void> {
  await loadTranslation(language, fetch);
  findLanguageBy(() => language);
}

/** Whatever writes words for the child waits for this. */
export function learnLanguage(): Promise<void> {
  learning ??= childsLanguage().then(speak);
  return learning;
}

export async function chooseLanguage(language: Language): Promise<void> {
  // First, since the badge is drawn again as soon as the choice is stored.
  learning = speak(language);
  await update((state) => ({ state: { ...state, language } }));
}
