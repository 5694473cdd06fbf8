import type { IDBPDatabase, IDBPTransaction } from 'idb';
import * as z from 'zod/mini';
import { changesIn, isEmpty, stillToMake } from '../agreement/changes.ts';
import { ReadableTerms } from '../agreement/terms.ts';
import { Status } from '../events/status.ts';
import { Id } from '../schema/fields.ts';
import type { Schema, STORES } from './database.ts';

type Upgrade = IDBPTransaction<Schema, (typeof STORES)[number][], 'versionchange'>;
type Migration = (db: IDBPDatabase<Schema>, upgrade: Upgrade) => void | Promise<void>;

function createStores(db: IDBPDatabase<Schema>): void {
  db.createObjectStore('state');
  const events = db.createObjectStore('events', { keyPath: 'id' });
  events.createIndex('time', 'at');
  events.createIndex('type', ['type', 'at']);
  db.createObjectStore('images', { keyPath: 'id' }).createIndex('age', ['at', 'size']);
  db.createObjectStore('outbox', { keyPath: 'id' }).createIndex('order', ['lane', 'seq']);
}

const WithWholeProposals = z.looseObject({
  ledger: z.looseObject({
    status: z.looseObject({
      terms: Status.shape.terms,
      proposals: z.array(z.looseObject({ id: Id, terms: ReadableTerms })),
    }),
  }),
});

/** A waiting proposal was a copy of all the terms. Its event has those that its author saw, and so what they changed. */
async function makeProposalsChanges(_db: IDBPDatabase<Schema>, upgrade: Upgrade): Promise<void> {
  const state = WithWholeProposals.safeParse(await upgrade.objectStore('state').get('device')).data;
  if (!state) return;
  const { status } = state.ledger;
  const proposals = [];
  for (const { terms, ...proposal } of status.proposals) {
    const before = ReadableTerms.safeParse((await upgrade.objectStore('events').get(proposal.id))?.before).data;
    const changes = stillToMake(status.terms, changesIn({ terms, before }, status.terms));
    if (!isEmpty(changes)) proposals.push({ ...proposal, changes });
  }
  const ledger = { ...state.ledger, status: { ...status, proposals } };
  await upgrade.objectStore('state').put({ ...state, ledger }, 'device');
}

/** The store's version is how many of these have run. One that has been released is never edited. */
export const MIGRATIONS: Migration[] = [createStores, makeProposalsChanges];
