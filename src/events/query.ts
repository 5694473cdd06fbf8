import type { StoredEvent } from './event.ts';

/** What is asked of either side's store. It can be kept small, however long the record is. */
export interface Query {
  from?: number;
  /** Exclusive. */
  to?: number;
  types?: string[];
  /** Only the newest of `types`. */
  latestOnly?: boolean;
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
