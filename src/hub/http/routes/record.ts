import { hubText } from '../../../messages/hub.ts';
import { parse } from '../../../protocol/parse.ts';
import { Problem } from '../../../protocol/problem.ts';
import { EventsSearch, ReadMarks, SummaryQuery } from '../../../protocol/reading.ts';
import { requireViewer } from '../../accounts/devices.ts';
import type { Hub } from '../../hub.ts';
import { exportChild } from '../../record/export.ts';
import { noteLook } from '../../record/looks.ts';
import { listEvents, readImage } from '../../record/reading.ts';
import { readSummary } from '../../record/summary.ts';
import { listUnread, markRead } from '../../record/unread.ts';
import { sendZip } from '../zip.ts';
import type { AddRoute } from './signed-in.ts';

export function recordRoutes(route: AddRoute, hub: Hub): void {
  route('GET', '/api/events', ({ parent, http }) => listEvents(hub.db, parent.id, parse(EventsSearch, http.query)));
  route('GET', '/api/children/:id/summary', ({ id, parent, http }) =>
    readSummary(hub, id, parent, parse(SummaryQuery, http.query)),
  );
  route('GET', '/api/devices/:id/unread', ({ id, parent }) => listUnread(hub, id, parent));
  route('POST', '/api/devices/:id/read', ({ id, parent, body }) =>
    markRead(hub, id, parent, parse(ReadMarks, body).events),
  );
  route('GET', '/api/children/:id/export', async ({ id, parent, reply }) =>
    sendZip(reply, 'porchlight-record.zip', await exportChild(hub, id, parent)),
  );
  route('GET', '/api/devices/:id/screenshots/:event', async ({ id, event, parent, reply }) => {
    await requireViewer(hub.db, id, parent);
    const image = await readImage(hub, id, event);
    if (!image) throw new Problem('not_found', hubText.noSuchImage());
    await noteLook(hub, id, parent.id, event);
    return reply.type('image/webp').send(image);
  });
}
