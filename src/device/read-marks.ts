import { type RecordEvent, readEvent } from '../events/event.ts';
import { SPOKEN_TYPES, unread } from '../events/unread.ts';
import { queryEvents } from './record.ts';

/** The child's marks are no part of the record. They stay with the extension's pages, and parents aren't told. */
const KEY = 'read';

const marks = (): Set<string> => new Set(localStorage.getItem(KEY)?.split(' '));
const spoken = async (): Promise<RecordEvent[]> => (await queryEvents({ types: SPOKEN_TYPES })).map(readEvent);

export async function childsUnread(name: string): Promise<RecordEvent[]> {
  return unread(await spoken(), { side: 'child', name }, marks());
}

/** A mark goes when its entry has expired. */
export async function markRead(ids: string[]): Promise<void> {
  const kept = (await spoken()).map(({ id }) => id);
  const read = marks();
  localStorage.setItem(KEY, kept.filter((id) => read.has(id) || ids.includes(id)).join(' '));
}
