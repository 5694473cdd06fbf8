import { randomUUID } from 'node:crypto';
import { hubText } from '../../messages/hub.ts';
import { pairingText } from '../../messages/pairing.ts';
import { CODE_LIFETIME, codeId, newPairingCode } from '../../protocol/pairing.ts';
import type { CodeRequest, CodeView, PairingCode } from '../../protocol/pairing-codes.ts';
import { Problem } from '../../protocol/problem.ts';
import { change, type Hub } from '../hub.ts';
import type { Database } from '../store/tables.ts';
import { listChildren } from './names.ts';
import { nameKey, namesakeIn } from './namesakes.ts';

/** A name that the family already has means that child, so that pressing a button twice makes no twin. */
async function childFor(db: Database, { childId, childName }: CodeRequest): Promise<string> {
  const children = await listChildren(db);
  if (childId) {
    if (children.some(({ id }) => id === childId)) return childId;
    throw new Problem('not_found', hubText.noChildWithId());
  }
  if (!childName) throw new Problem('bad_request', hubText.whichChild());
  const namesake = namesakeIn(children, childName);
  if (namesake) return namesake.id;
  const id = randomUUID();
  await db
    .insertInto('children')
    .values({ id, name: childName, name_key: nameKey(childName) })
    .execute();
  return id;
}

export async function issueCode(hub: Hub, request: CodeRequest): Promise<PairingCode> {
  const code = newPairingCode();
  const id = await codeId(code);
  const expiresAt = hub.now() + CODE_LIFETIME;
  return change(hub, async (db) => {
    const childId = await childFor(db, request);
    await db
      .insertInto('pairing_codes')
      .values({ id, child_id: childId, code: hub.vault.encrypt(code), expires_at: expiresAt })
      .execute();
    return { code, id, childId, expiresAt };
  });
}

export async function readCode({ db, vault, now }: Hub, id: string): Promise<CodeView> {
  const row = await db
    .selectFrom('pairing_codes')
    .leftJoin('devices', 'devices.code_id', 'pairing_codes.id')
    .selectAll('pairing_codes')
    .select('devices.id as device')
    .where('pairing_codes.id', '=', id)
    .executeTakeFirstOrThrow(() => new Problem('not_found', pairingText.noSuchCode()));
  const view = { id, childId: row.child_id, expiresAt: row.expires_at, code: null };
  if (row.claim !== null) return { ...view, state: row.device ? 'used' : 'cancelled' };
  if (row.expires_at <= now()) return { ...view, state: 'expired' };
  return { ...view, state: row.declined ? 'declined' : 'open', code: vault.decrypt(row.code).toString() };
}
