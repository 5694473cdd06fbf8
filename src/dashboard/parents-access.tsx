import type { ComponentChildren, VNode } from 'preact';
import type { RecordQuery, StoredEvent } from '../events/event.ts';
import { type DeviceView, EventsPage, MOST_EVENTS_PER_PAGE } from '../protocol/dashboard.ts';
import { type Viewpoint, ViewpointContext } from '../ui/viewpoint.ts';
import { get, send } from './api.ts';

async function queryEvents(deviceId: string, { from, to, types, latestOnly }: RecordQuery): Promise<StoredEvent[]> {
  const wanted = { deviceId, from, to, type: types, limit: latestOnly ? 1 : MOST_EVENTS_PER_PAGE };
  const search = new URLSearchParams(
    Object.entries(wanted).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  );
  const events: StoredEvent[] = [];
  for (;;) {
    const page = await get(EventsPage, `events?${search}`);
    events.push(...page.events);
    if (!page.next || latestOnly) return events;
    search.set('cursor', page.next);
  }
}

/** The parent's way to one device's record, for the components that both sides share. */
export function ParentsAccess({ device, children }: { device: DeviceView; children: ComponentChildren }): VNode | null {
  const { id, status, revision, requests } = device;
  if (!status) return null;
  const viewpoint: Viewpoint = {
    side: 'parent',
    status,
    revision,
    requests,
    withdraw: (request) => send('DELETE', `devices/${id}/requests/${request}`),
    act: (action) => send('POST', `devices/${id}/requests`, action),
    query: (query) => queryEvents(id, query),
    imageUrl: async (event) => `/api/devices/${id}/screenshots/${event}`,
  };
  return (
    <ViewpointContext.Provider key={id} value={viewpoint}>
      {children}
    </ViewpointContext.Provider>
  );
}
