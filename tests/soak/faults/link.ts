import { setTimeout as sleep } from 'node:timers/promises';
import { LINKS } from '../../support/relay.ts';
import { until } from '../waiting.ts';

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
  async 'slow link'({ uplink, luck }) {
    uplink.bytesPerSecond = 5000;
    await sleep(luck.between(5000, 20_000));
    uplink.bytesPerSecond = Infinity;
  },
};
