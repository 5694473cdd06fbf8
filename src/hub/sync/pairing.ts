import { randomUUID } from 'node:crypto';
import { defaultTerms } from '../../agreement/terms.ts';
import { hubText } from '../../messages/hub.ts';
import { pairingText } from '../../messages/pairing.ts';
import type { CodeRequest, PairingCode } from '../../protocol/dashboard.ts';
import {
  CODE_LIFETIME,
  codeId,
  newPairingCode,
  type PairReply,
  PairRequest,
  wrapSecret,
} from '../../protocol/pairing.ts';
import type { CodeView } from '../../protocol/pairing-codes.ts';
import { parse } from '../../protocol/parse.ts';
import { Problem } from '../../protocol/problem.ts';
import { deriveKeys, randomToken, seal } from '../../protocol/seal.ts';
import { EDITION } from '../../schema/editions.ts';
import { deleteDevice } from '../accounts/devices.ts';
import { freeDeviceName, listChildren, namesakeIn } from '../accounts/names.ts';
import { listParents, nameKey } from '../accounts/parents.ts';
import { change, type Hub, readSettings } from '../hub.ts';
import type { Database } from '../store/tables.ts';
import { contentsOf, keyIdOf } from './envelope.ts';
import { earlierDevice } from './returning.ts';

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

/** “Not now” frees the code, for the child who changes their mind. */
export async function declinePairing(db: Database, deviceId: string, now: number): Promise<void> {
  const code = db.selectFrom('devices').select('code_id').where('id', '=', deviceId);
  await db.updateTable('pairing_codes').set({ claim: null, declined: 1 }).where('id', 'in', code).execute();
  await db.updateTable('device_keys').set({ returns_as: null }).where('device_id', '=', deviceId).execute();
  await deleteDevice(db, deviceId, now);
}

interface Claimed {
  deviceId: string;
  secret: string;
  returning: boolean;
}

async function claim(hub: Hub, db: Database, id: string, request: PairRequest): Promise<Claimed> {
  const code = await db.selectFrom('pairing_codes').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  if (code.claim !== null) {
    const waiting = await db
      .selectFrom('devices')
      .innerJoin('device_keys', 'device_keys.device_id', 'devices.id')
      .select(['id', 'secret', 'returns_as'])
      .where('code_id', '=', id)
      .where('status', 'is', null)
      .executeTakeFirst();
    if (!waiting || code.claim !== request.claim) throw new Problem('code_used', hubText.codeUsed());
    const secret = hub.vault.decrypt(waiting.secret).toString();
    return { deviceId: waiting.id, secret, returning: waiting.returns_as !== null };
  }

  const deviceId = randomUUID();
  const secret = randomToken();
  const earlier = await earlierDevice(hub, db, code, request);
  const name = earlier?.name ?? (await freeDeviceName(db, code.child_id, request.deviceName));
  const viewers = (await listParents(db)).map((parent) => ({ device_id: deviceId, parent_id: parent.id }));
  await db.updateTable('pairing_codes').set({ claim: request.claim }).where('id', '=', id).execute();
  await db.insertInto('devices').values({ id: deviceId, child_id: code.child_id, code_id: id, name }).execute();
  await db
    .insertInto('device_keys')
    .values({ device_id: deviceId, secret: hub.vault.encrypt(secret), returns_as: earlier?.id })
    .execute();
  await db.insertInto('viewers').values(viewers).execute();
  return { deviceId, secret, returning: Boolean(earlier) };
}

export async function pair(hub: Hub, sealed: string): Promise<string> {
  const id = keyIdOf(sealed);
  const issued = await hub.db
    .selectFrom('pairing_codes')
    .innerJoin('children', 'children.id', 'pairing_codes.child_id')
    .select(['code', 'expires_at', 'name'])
    .where('pairing_codes.id', '=', id)
    .executeTakeFirst();
  if (!issued) throw new Problem('code_unknown', hubText.codeUnknown());
  if (issued.expires_at <= hub.now()) throw new Problem('code_expired', hubText.codeExpired());

  const keys = await deriveKeys(hub.vault.decrypt(issued.code).toString());
  const request = parse(PairRequest, await contentsOf(sealed, keys.toHub));
  const reply = await change(hub, async (db): Promise<PairReply> => {
    const { deviceId, secret, returning } = await claim(hub, db, id, request);
    const settings = await readSettings(db);
    return {
      nonce: request.nonce,
      hubId: settings.hub_id,
      deviceId,
      wrappedSecret: await wrapSecret(secret, request.publicKey).catch(() => {
        throw new Problem('bad_request', hubText.badPublicKey());
      }),
      offer: {
        childName: issued.name,
        parents: await listParents(db),
        terms: defaultTerms(settings.time_zone, hub.now(), settings.mailbox),
      },
      returning,
      version: hub.version,
      edition: EDITION,
    };
  });
  return seal(reply, keys.toDevice, id);
}
