import { randomBytes } from 'node:crypto';
import { packLetter, sealLetter } from '../../../src/protocol/letters.ts';
import { deriveKeys, randomToken } from '../../../src/protocol/seal.ts';
import { POSTS } from '../../support/mailbox.ts';
import { LINKS } from '../../support/relay.ts';
import { until } from '../waiting.ts';

/** Alerts are posted to the server's root, and letters to their topics. */
const isLetter = ({ url }) => url !== '/';

/**
 * Cuts the direct way, and lets `mischief` handle a few letters, in either direction. A server that takes an alert and
 * then drops or repeats it is beyond any sender's help, so alerts only meet what `alertsMeet` does.
 */
const away =
  (mischief, { alertsMeet = POSTS.sound, enough = 4 } = {}) =>
  async ({ calendar, relay, mailbox, luck }) => {
    const letters = [];
    const put = ({ url, sent }) => fetch(mailbox.ntfy.url + url, { method: 'POST', body: sent });
    const swallow = ({ sent }) => put({ url: '/nowhere', sent });
    mailbox.post = (publish, message) => {
      if (!isLetter(message)) return alertsMeet(publish);
      letters.push(message);
      return mischief(message, { letters: [...letters], put, swallow, luck });
    };
    relay.link = LINKS.dropsRequests;
    calendar.skipDay();
    // A sender that has been refused backs off for minutes.
    const waitingItOut = setInterval(calendar.skipDay, 8000);
    await until('letters to be posted', () => letters.length >= enough).finally(() => clearInterval(waitingItOut));
    mailbox.post = POSTS.sound;
    relay.link = LINKS.sound;
  };

const drops = (letter, { put, swallow, letters }) => (letters.length % 3 ? swallow(letter) : put(letter));

async function repeats(letter, { put, letters }) {
  for (const each of letters) await put(each);
  return put(letter);
}

/** Every other letter is held until the next has overtaken it. */
async function reorders(letter, { put, swallow, letters }) {
  if (letters.length % 2) return swallow(letter);
  const receipt = await put(letter);
  await put(letters.at(-2));
  return receipt;
}

/** Junk, the letter with one character changed, a stranger's letter, and any that was going the other way. */
async function forges(letter, { put, letters, luck }) {
  const genuine = String(letter.sent);
  const place = luck.between(200, 3000);
  const strangers = packLetter({ nonce: randomToken(), time: Date.now(), outcome: 'deleted' });
  const forgeries = [
    randomBytes(2900).toString('base64url'),
    genuine.slice(0, place) + (genuine[place] === 'A' ? 'B' : 'A') + genuine.slice(place + 1),
    ...(await sealLetter(strangers, (await deriveKeys(randomToken())).toDevice)),
    ...letters.filter(({ url }) => url !== letter.url).map(({ sent }) => sent),
  ];
  for (const sent of forgeries) await put({ ...letter, sent });
  return put(letter);
}

export const MAILBOX_FAULTS = {
  'mailbox drops': away(drops),
  'mailbox repeats': away(repeats),
  'mailbox reorders': away(reorders),
  'mailbox forges': away(forges),
  'mailbox refuses': away(POSTS.refuses, { alertsMeet: POSTS.refuses, enough: 1 }),
  'mailbox loses its answers': away((letter, { put }) => POSTS.losesAnswer(() => put(letter)), {
    alertsMeet: POSTS.losesAnswer,
  }),
};
