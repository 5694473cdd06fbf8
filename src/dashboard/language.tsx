import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { bestLanguage, Language, language } from '../messages/language.ts';
import type { ParentsView } from '../protocol/parents.ts';
import { LanguagePicker, switchLanguage } from '../ui/language.tsx';
import { send } from './api.ts';

const STORED = 'language';

/** A choice that the hub has yet to hear of. One made before signing in goes to whoever signs in next. */
let unsaved: Language | undefined;

/** For the pages that need no session, and until the hub says whose session it is. */
export const firstLanguage = (): Language =>
  Language.safeParse(localStorage.getItem(STORED)).data ?? bestLanguage(navigator.languages);

async function save(choice: Language, isSignedIn: boolean): Promise<void> {
  unsaved = choice;
  localStorage.setItem(STORED, choice);
  if (!isSignedIn) return;
  await send('PATCH', 'me', { language: choice });
  unsaved = undefined;
}

/** A parent's choice goes with them to any browser. Until they make one, the page and their alerts follow the browser. */
async function follow(me: ParentsView['me']): Promise<void> {
  if (unsaved) return save(unsaved, true);
  const wanted = me.choseLanguage ? me.language : bestLanguage(navigator.languages);
  if (me.choseLanguage) localStorage.setItem(STORED, wanted);
  else localStorage.removeItem(STORED);
  if (wanted !== me.language) await send('PATCH', 'me', { language: wanted, chosen: false });
  if (wanted !== language()) await switchLanguage(wanted);
}

export function ParentsLanguage({ me }: { me?: ParentsView['me'] }): VNode {
  // Not on every change of `me.language`, or two browsers with different settings would take turns for ever.
  useEffect(() => {
    if (me) follow(me).catch(() => undefined);
  }, [me?.id, me?.choseLanguage && me.language]);
  return <LanguagePicker remember={(choice) => save(choice, Boolean(me))} />;
}
