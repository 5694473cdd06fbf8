import { expect, test } from 'vitest';
import { agree } from '../../../src/events/agreement.ts';
import { onReply } from '../../../src/sync/reply.ts';
import { nextRequest } from '../../../src/sync/request.ts';
import { ALEX, MONDAY_NOON as now, TERMS } from '../../support/ledger.ts';

test('a hub that went back is told of a lost direct request only until it has taken a new epoch', () => {
  const ledger = agree({ childName: 'Robin', parents: [ALEX], terms: TERMS }, now);
  let state = { ledger, pairing: { counter: 0, received: [] } };
  function exchange(route, epoch) {
    const nonce = crypto.randomUUID();
    const sent = nextRequest(state, { entries: [], more: false }, { route, nonce, now, version: '1' });
    const reply = { nonce, time: now, outcome: 'stored', stored: [], refused: [], events: [], epoch, edition: 2 };
    state = onReply(sent.state, reply, { known: new Set(), refused: [] }, now).state;
    return sent.request.acknowledged;
  }
  exchange('direct', 'old');
  exchange('mailbox', 'old');
  expect(exchange('mailbox', 'new')).toEqual({ counter: 2, direct: 1, epoch: 'old' });
  expect(exchange('mailbox', 'new')).toEqual({ counter: 3, epoch: 'new' });
});
