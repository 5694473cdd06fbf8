import * as z from 'zod/mini';
import { Side } from '../schema/fields.ts';
import { readEvent, type StoredEvent } from './event.ts';
import { traitsOf } from './traits.ts';

const SPEAKS_FOR = { device: 'child', hub: 'parent' } as const;

/** Read apart from the type, since a newer reader would show an unknown one in this side's name. */
const Signed = z.object({ by: z.object({ side: Side }) });

function isOwnWord(event: StoredEvent, origin: StoredEvent['origin']): boolean {
  const side = SPEAKS_FOR[origin];
  const from = traitsOf(event.type)?.from ?? origin;
  return (
    event.origin === origin &&
    [origin, side, 'either_side'].includes(from) &&
    (Signed.safeParse(event).data?.by.side ?? side) === side
  );
}

/** A device speaks for itself and its child, never for the hub or a parent. A type that the hub knows must be whole. */
export function deviceMaySend(event: StoredEvent): boolean {
  return isOwnWord(event, 'device') && (!traitsOf(event.type) || readEvent(event).type === event.type);
}

/** The hub is a parent's machine, so nothing from it can stand in for the word of the child or their device. */
export const hubMaySend = (event: StoredEvent): boolean => isOwnWord(event, 'hub');
