import * as z from 'zod/mini';
import type { Terms } from '../../agreement/terms.ts';
import { readEvent } from '../../events/event.ts';
import { SentStatus } from '../../protocol/status.ts';
import { type SyncReply, SyncRequest } from '../../protocol/sync.ts';
import { endDevice, statusOf } from '../accounts/devices.ts';
import { setViewers } from '../accounts/viewers.ts';
import { change, type Hub } from '../hub.ts';
import { storedEvent, undelivered } from '../record/record.ts';
import { scrub } from '../store/space.ts';
import type { Database } from '../store/tables.ts';
import { followDevice, noticeTwin } from '../sync/copies.ts';
import { deviceWithKey } from '../sync/device-keys.ts';
import { NOTHING_TAKEN, type Receipt, takeEntries, takeStatus } from '../sync/intake.ts';

const Letter = z.extend(SyncRequest, { status: z.record(z.string(), z.unknown()) });
type Letter = z.infer<typeof Letter>;

/** `toTwin` is the whole answer to a letter from a copy of the browser. */
type Taken = Receipt & { toTwin?: SyncReply };

/** A letter's status has no terms. They are the stored ones, or those of the last change that the record has. */
async function termsOf(db: Database, deviceId: string, stored?: Terms): Promise<Partial<Terms>> {
  const rows = await db
    .selectFrom('events')
    .select('body')
    .where('device_id', '=', deviceId)
    .where('type', 'in', ['agreed', 'agreement_changed'])
    .execute();
  const last = rows
    .map((row) => readEvent(storedEvent(row)))
    .sort((a, b) => a.seq - b.seq)
    .at(-1);
  return { ...stored, ...(last && 'terms' in last && last.terms) };
}

async function take(
  hub: Hub,
  db: Database,
  deviceId: string,
  letter: Letter,
  heardAt: number,
): Promise<Taken | undefined> {
  const { counter, nonce, entries, more, waiting } = letter;
  const device = await deviceWithKey(db, deviceId);
  const twin = device.state === 'paired' && (await noticeTwin(db, device, letter, hub.now()));
  if (twin) return { ...NOTHING_TAKEN, toTwin: { nonce, time: hub.now(), outcome: 'twin', events: [twin] } };
  if (counter <= device.direct_counter) return undefined;
  const isLatest = counter > device.counter;
  if (isLatest) {
    await followDevice(db, device, letter, hub.now());
    await db.updateTable('device_keys').set({ letter_nonce: nonce }).where('device_id', '=', deviceId).execute();
  }
  if (device.state !== 'paired') return isLatest ? NOTHING_TAKEN : undefined;

  // Its entries alert those who may look now.
  if (isLatest) await setViewers(db, deviceId, SentStatus.parse({ ...letter.status, terms: {} }).parents);
  const receipt = await takeEntries(hub, db, deviceId, letter, heardAt);
  const stored = statusOf(device);
  const terms = await termsOf(db, deviceId, stored?.terms);
  if (!isLatest) {
    // A letter that was overtaken still has its entries, and one of those may have changed the terms.
    if (!receipt.hasNews) return undefined;
    const status = stored && JSON.stringify({ ...stored, terms });
    await db.updateTable('devices').set({ status }).where('id', '=', deviceId).execute();
    return receipt;
  }

  const status = SentStatus.parse({ ...letter.status, terms });
  await takeStatus(db, deviceId, { ...letter, status }, { before: device.status, heardAt, now: hub.now() });
  if (status.left && !more && !waiting) await endDevice(db, deviceId, hub.now());
  const hasNews = await undelivered(db, deviceId).select('n').executeTakeFirst();
  return entries.length > 0 || hasNews ? receipt : undefined;
}

/** Stores what a letter holds, in whatever order letters come. Gives a receipt if it calls for a reply. */
export async function takeLetter(
  hub: Hub,
  deviceId: string,
  contents: unknown,
  heardAt: number,
): Promise<Taken | undefined> {
  const letter = Letter.safeParse(contents).data;
  const isWhole = letter && SentStatus.safeParse({ ...letter.status, terms: {} }).success;
  if (!isWhole || letter.entries.some(({ image, event }) => image || event.type === 'screenshot')) return undefined;
  const receipt = await change(hub, (db) => take(hub, db, deviceId, letter, heardAt));
  if (receipt?.needsScrub) await scrub(hub.db);
  return receipt;
}
