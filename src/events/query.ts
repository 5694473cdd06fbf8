import type { RecordQuery, StoredEvent } from './event.ts';

/** A query that can be kept small, however long the record is. */
export interface Query extends RecordQuery {
  id?: string;
  /** Types to leave out. */
  except?: string[];
  /** Part of a site's name, in lower case. */
  site?: string;
  /** Only the newest so many. */
  most?: number;
}

/** Either side's store. It answers in no particular order. */
export type AskRecord = (query: Query) => Promise<StoredEvent[]>;
