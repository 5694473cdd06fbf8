import { expect, test } from 'vitest';
import { stamp } from '../../src/events/stamp.ts';
import { addHubEvent } from '../../src/hub/record/record.ts';
import { DAY } from '../../src/time/time.ts';
import { household } from '../support/household.ts';
import { POSTS, startMailbox } from '../support/mailbox.ts';
import { needPrograms } from '../support/programs.ts';

test('an alert of the hub’s own reaches a child’s topic once, though ntfy’s answer was lost', async (context) => {
  needPrograms(context, 'ntfy');
  const [{ hub, parent, device, childId }, mailbox] = await Promise.all([household(), startMailbox()]);
  await parent.call('POST', '/api/channels', { kind: 'ntfy', server: mailbox.url, topic: 'alex-robin', childId });
  mailbox.post = (publish) => {
    mailbox.post = POSTS.sound;
    return POSTS.losesAnswer(publish);
  };
  await addHubEvent(hub.hub.db, device.id, { type: 'extension_removed' }, hub.hub.now());

  await expect.poll(async () => (await parent.family()).channels[0].waiting).toBe(0);
  expect(await mailbox.ntfy.messages('alex-robin')).toHaveLength(1);
});

test('an entry that comes again alerts only a channel that is owed it, and a child’s topic once', async (context) => {
  needPrograms(context, 'ntfy');
  const [{ hub, parent, device, childId }, { url, ntfy }] = await Promise.all([household(), startMailbox()]);
  const { id } = await parent.call('POST', '/api/channels', {
    kind: 'ntfy',
    server: url,
    topic: 'alex-robin',
    childId,
  });
  await parent.call('POST', '/api/channels', { kind: 'ntfy', server: url, topic: 'everything' });
  const ending = () => stamp({ type: 'agreement_ended' }, 'device', 9, Date.now() - DAY);

  const owed = { event: ending(), owed: [id] };
  for (const entry of [owed, { event: ending() }, owed]) {
    await hub.hub.db.deleteFrom('events').where('id', '=', entry.event.id).execute();
    await device.send(await device.sealed({ entries: [{ ...entry, again: true }] }));
    await expect.poll(async () => (await parent.family()).channels).toMatchObject([{ waiting: 0 }, { waiting: 0 }]);
  }
  expect([(await ntfy.messages('alex-robin')).length, await ntfy.messages('everything')]).toEqual([1, []]);
});
