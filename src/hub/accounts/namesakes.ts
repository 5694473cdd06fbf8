import { visiblePart } from '../../schema/text.ts';

export interface Named {
  id: string;
  name: string;
}

/** Two names are the same if they differ only in case or in how they were typed. */
export const nameKey = (name: string): string => name.normalize('NFKC').toLowerCase();

/** Spaces, capitals and invisible characters don't tell two names apart. */
export const namesakeIn = (list: Named[], name: string): Named | undefined =>
  list.find((each) => nameKey(visiblePart(each.name)) === nameKey(visiblePart(name)));
