import { join } from 'node:path';
import { scratchFolder } from '../support/cleanup.ts';
import { serve } from '../support/hub.ts';
import { startMailbox } from '../support/mailbox.ts';
import { firstParent, PASSWORD } from '../support/parent.ts';
import { startRelay } from '../support/relay.ts';
import { slowLink } from '../support/slow-link.ts';
import { smallDisk } from '../support/small-disk.ts';
import { startCalendar } from './calendar.ts';
import { startLaptop } from './laptop.ts';
import { until } from './waiting.ts';

export const PHONE_TOPIC = 'alex-robin';

/** Sessions end as the days pass, and with a hub that is put back. */
function signingInAgain(parent) {
  const { fetch } = parent;
  parent.fetch = async (...request) => {
    const response = await fetch(...request);
    if (response.status !== 401) return response;
    const signingIn = await fetch('POST', '/api/session', { name: 'Alex', password: PASSWORD });
    return signingIn.ok ? fetch(...request) : signingIn;
  };
  return parent;
}

/** Readable screenshots, a record that outlasts the run, and a phone that the device may alert by itself. */
async function pair({ child }, parent, address, mailbox) {
  await parent.call('PATCH', '/api/family', { mailbox: mailbox.url });
  await child.command({ type: 'connect', address, code: await parent.code() });
  await child.command({ type: 'agree' });
  const { id: deviceId } = await until('the first sync', async () =>
    (await parent.devices()).find(({ status }) => status),
  );
  const [{ id: childId }] = (await parent.family()).children;
  await parent.call('POST', '/api/channels', { kind: 'ntfy', server: mailbox.url, topic: PHONE_TOPIC, childId });
  const { id } = await parent.request(deviceId, { type: 'proposal', changes: { detail: 'readable', keepDays: 365 } });
  await child.command({ type: 'check_now' });
  await child.act({ type: 'proposal_answered', proposal: id, accepted: true });
  return deviceId;
}

/** A paired family whose every part can be broken. `megabytes` is the size of each of its two disks. */
export async function startHousehold(megabytes) {
  const data = join(scratchFolder(), 'hub');
  const hubDisk = await smallDisk(data, megabytes);
  const calendar = startCalendar();
  const [hub, laptop, mailbox] = await Promise.all([
    serve({ data, through: [...hubDisk.enter, ...calendar.clocks.hub.through] }),
    startLaptop(megabytes, calendar.clocks.device),
    startMailbox(),
  ]);
  const [parent, relay] = await Promise.all([firstParent(hub).then(signingInAgain), startRelay(hub.address)]);
  const uplink = await slowLink(relay.address, Infinity);
  const deviceId = await pair(laptop, parent, uplink.address, mailbox);
  return { hub, hubDisk, calendar, relay, uplink, mailbox, laptop, parent, deviceId };
}
