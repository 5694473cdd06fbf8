import { type EventOf, readEvent, type StoredEvent } from '../events/event.ts';
import type { Clock } from '../sync/clock.ts';
import { eventsOlderThan, queryEvents } from './record.ts';

type Move = EventOf<'clock_changed'>;

/** When an event happened by today's clock. Where two answers are possible it is the later, which deletes less. */
function timeOf(event: StoredEvent, { leap, misdated }: Clock, moves: Move[], now: number): number {
  const arrival = misdated?.find(({ id }) => id === event.id);
  const { at, seq } = arrival ?? event;
  const since = arrival || event.origin === 'device' ? moves.filter((move) => move.seq > seq) : [];
  const moved = since.reduce((time, { shift }) => time + shift, at);
  const time = Math.max(moved, ...[at, event.at].filter((stamp) => stamp <= now));
  return leap && time < leap.at ? time + leap.by : time;
}

/** The events that happened before `cutoff`, whatever a wrong clock on either end stamped them with. */
export async function eventsBefore(cutoff: number, clock: Clock = {}, now: number): Promise<StoredEvent[]> {
  const moves = (await queryEvents({ types: ['clock_changed'] }))
    .map(readEvent)
    .filter((event) => event.type === 'clock_changed');
  const suspects = [...(await eventsOlderThan(cutoff)), ...(await queryEvents({ from: now }))];
  return suspects.filter((event) => timeOf(event, clock, moves, now) < cutoff);
}
