import { Language } from '../../messages/language.ts';
import type { MySettings } from '../../protocol/parents.ts';
import { change, type Hub } from '../hub.ts';
import type { Database } from '../store/tables.ts';

/** What a parent's alerts are written in. */
export async function languageOf(db: Database, parentId: string): Promise<Language> {
  const parent = await db.selectFrom('parents').select('language').where('id', '=', parentId).executeTakeFirst();
  return Language.safeParse(parent?.language).data ?? 'en';
}

export async function choseLanguage(db: Database, parentId: string): Promise<boolean> {
  const parent = await db.selectFrom('parents').select('chose_language').where('id', '=', parentId).executeTakeFirst();
  return parent?.chose_language === 1;
}

/** A browser's setting never overrules a choice. */
export function setLanguage(hub: Hub, parentId: string, { language, chosen }: MySettings): Promise<void> {
  return change(hub, async (db) => {
    if (!chosen && (await choseLanguage(db, parentId))) return;
    await db
      .updateTable('parents')
      .set({ language, chose_language: chosen ? 1 : 0 })
      .where('id', '=', parentId)
      .execute();
  });
}
