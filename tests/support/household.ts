import { sql } from 'kysely';
import { pairedDevice } from './device.ts';
import { hubWithClock } from './hub.ts';
import { firstParent } from './parent.ts';

/** Alex's hub, with Robin's device and one screenshot from it. No browser is involved. */
export async function household(options = {}) {
  const hub = await hubWithClock(options);
  // Whatever its public name is, the test reaches it on loopback.
  hub.address = `http://127.0.0.1:${hub.app.server.address().port}`;
  const parent = await firstParent(hub);
  const pair = async (childName) => pairedDevice(hub.address, await parent.code(childName));
  const device = await pair('Robin');
  const screenshot = device.capture();
  await device.sync();
  const [{ id: childId }] = (await parent.family()).children;
  return { hub, parent, device, screenshot, childId, pair };
}

/** Every row of every table, to show that something changed nothing. Its minute jobs and its replies move only what is left out. */
export async function everythingIn({ hub: { db } }) {
  const contents = {};
  for (const { name } of await db.introspection.getTables()) {
    const { rows } = await sql`select * from ${sql.table(name)}`.execute(db);
    contents[name] = rows.map(({ silent_for, digest_week, clock, sent, ...row }) => row);
  }
  return contents;
}
