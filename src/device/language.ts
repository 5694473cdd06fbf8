import { bestLanguage, type Language } from '../messages/language.ts';
import { readState } from './database.ts';

/** The child's choice, or else the browser's setting. A store that can't be read has to be explained in some language. */
export async function childsLanguage(): Promise<Language> {
  const state = await readState().catch(() => undefined);
  return state?.language ?? bestLanguage(navigator.languages);
}
