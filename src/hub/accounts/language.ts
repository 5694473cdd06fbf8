import { Language } from '../../messages/language.ts';
import { change, type Hub } from '../hub.ts';
import type { Database } from '../store/tables.ts';

/** What a parent's alerts are written in. */
export async function languageOf(db: Database, parentId: string): Promise<Language> {
  const parent = await db.selectFrom('parents').select('language').where('id', '=', parentId).executeTakeFirst();
  return Language.safeParse(parent?.language).data ?? 'en';
}

export async function setLanguage(hub: Hub, parentId: string, language: Language): Promise<void> {
  await change(hub, (db) => db.updateTable('parents').set({ language }).where('id', '=', parentId).execute());
}
