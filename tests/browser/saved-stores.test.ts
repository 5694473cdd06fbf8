import { expect, test } from 'vitest';
import { readEvent } from '../../src/events/event.ts';
import { childsBrowser } from '../support/child.ts';
import { loadStore } from '../support/device-store.ts';
import { digestOf, imageDigests } from '../support/large-images.ts';
import { sees } from '../support/page.ts';
import { SAVED_VERSIONS, savedStores } from '../support/saved-stores.ts';

const ids = (events) => events.map(({ id }) => id).sort();

test.for(SAVED_VERSIONS)('a device’s store in format %s opens whole, and delivers its outbox', async (version) => {
  const saved = savedStores(version);
  const [{ hub, parent }, child] = await Promise.all([saved.serve(saved.copyOfHub()), childsBrowser()]);
  const { channels } = await parent.family();
  await parent.call('DELETE', `/api/channels/${channels[0].id}`);
  const { state, events } = saved.device.stores;
  state.rows.device.pairing.hub = hub.address;
  await child.holdAlarms();
  await child.advance(saved.shift());
  await loadStore(child, saved.device);

  await child.ring('tick');

  await expect.poll(() => child.store('outbox')).toEqual([]);
  const record = await child.events();
  expect(record).toEqual(expect.arrayContaining(Object.values(events.rows)));
  expect(record.map((event) => readEvent(event).type)).not.toContain('unfamiliar');
  expect(ids(await parent.events())).toEqual(ids(record));
  const { terms, parents, proposals } = state.rows.device.ledger.status;
  const status = await child.status();
  expect(status).toMatchObject({ terms, parents });
  expect(ids(status.proposals)).toEqual(expect.arrayContaining(ids(proposals)));
  expect(Object.fromEntries(await imageDigests(child))).toEqual(saved.images);
  for (const [id, digest] of Object.entries(saved.images)) {
    const image = await parent.fetch('GET', `/api/devices/${state.rows.device.pairing.deviceId}/screenshots/${id}`);
    expect(digestOf(Buffer.from(await image.arrayBuffer()))).toBe(digest);
  }
  await sees(await child.journal(), 'Alex and Sam can see this record');
});
