import { setTimeout as sleep } from 'node:timers/promises';
import { LINKS } from '../../support/relay.ts';
import { until } from '../waiting.ts';

const SLOW_BYTES_A_SECOND = 5000;

const slow = ({ forward, body }) => sleep((1000 * body.length) / SLOW_BYTES_A_SECOND).then(() => forward());

const spoil =
  (link) =>
  async ({ relay, luck }) => {
    const enough = relay.requests + luck.between(2, 5);
    relay.link = link;
    await until('requests to cross the relay', () => relay.requests >= enough);
    relay.link = LINKS.sound;
  };

export const LINK_FAULTS = {
  'requests dropped': spoil(LINKS.dropsRequests),
  'replies dropped': spoil(LINKS.dropsReplies),
  'requests repeated': spoil(LINKS.repeatsRequests),
  'old requests replayed': spoil(LINKS.replaysOldRequests),
  'replies repeated': spoil(LINKS.repeatsReplies),
  'slow link': spoil(slow),
};
