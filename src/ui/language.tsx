import { Fragment, render, type VNode } from 'preact';
import { loadTranslation } from '../messages/catalogue.ts';
import { findLanguageBy, LANGUAGES, Language, language } from '../messages/language.ts';
import { languageText } from '../messages/languages.ts';

let page: (() => VNode) | undefined;

/** Draws the whole page afresh. If the translation can't be fetched, its messages stay in English. */
export async function switchLanguage(to: Language): Promise<void> {
  await loadTranslation(to, fetch);
  findLanguageBy(() => to);
  document.documentElement.lang = to;
  render(<Fragment key={to}>{page?.()}</Fragment>, document.body);
}

export function showPage(contents: () => VNode, first: Language): Promise<void> {
  page = contents;
  return switchLanguage(first);
}

/** `remember` comes first, so that the page that is drawn next finds the choice. */
export function LanguagePicker({ remember }: { remember(choice: Language): Promise<unknown> }): VNode {
  async function choose(value: string): Promise<void> {
    const choice = Language.parse(value);
    // A choice that can't be kept just now still holds for this visit.
    await remember(choice).catch(() => undefined);
    await switchLanguage(choice);
    document.querySelector<HTMLElement>('.language select')?.focus();
  }
  return (
    <label class="language">
      {languageText.label()}{' '}
      <select value={language()} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        {Object.entries(LANGUAGES).map(([code, { name }]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
