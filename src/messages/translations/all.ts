import { addTranslation, type Translation } from '../catalogue.ts';
import { Language } from '../language.ts';
import de from './de.json' with { type: 'json' };
import es from './es.json' with { type: 'json' };
import fr from './fr.json' with { type: 'json' };

/** The hub has them all. The build writes each to a file, so that a page or the worker loads only those that it needs. */
export const TRANSLATIONS: Record<Exclude<Language, 'en'>, Translation> = { es, fr, de };

export function addAllTranslations(): void {
  for (const [to, translation] of Object.entries(TRANSLATIONS)) addTranslation(Language.parse(to), translation);
}
