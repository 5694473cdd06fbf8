import type { FastifyInstance, FastifyReply, FastifyRequest, HTTPMethods, RouteShorthandOptions } from 'fastify';
import * as z from 'zod/mini';
import { ParentAction } from '../../../events/actions.ts';
import {
  ChannelSettings,
  CodeRequest,
  DeviceSettings,
  EventsQuery,
  FamilySettings,
} from '../../../protocol/dashboard.ts';
import { parse } from '../../../protocol/parse.ts';
import { Problem } from '../../../protocol/problem.ts';
import { Id, type Parent } from '../../../schema/fields.ts';
import { askToLook, deleteChild, removeDevice, request, requireViewer } from '../../accounts/devices.ts';
import { readFamily } from '../../accounts/family.ts';
import { invite } from '../../accounts/parents.ts';
import { addChannel, removeChannel, testChannel } from '../../alerts/channels.ts';
import { change, type Hub } from '../../hub.ts';
import { exportChild } from '../../record/export.ts';
import { noteLook } from '../../record/looks.ts';
import { listEvents, readImage } from '../../record/record.ts';
import { issueCode } from '../../sync/pairing.ts';
import { BODY_BYTES, perMinute } from '../limits.ts';
import { sendZip } from '../zip.ts';
import { requireParent } from './account.ts';
import { streamChanges } from './live.ts';

const Params = z.object({ id: z._default(Id, ''), event: z._default(Id, '') });

interface Call extends z.infer<typeof Params> {
  parent: Parent;
  body: unknown;
  http: FastifyRequest;
  reply: FastifyReply;
}

/** What a signed-in parent may call. Every route here goes through `route`, which checks the session before it reads a body. */
export function parentRoutes(app: FastifyInstance, hub: Hub): void {
  app.decorateRequest('parent', null);

  function route(
    method: HTTPMethods,
    url: string,
    answer: (call: Call) => unknown,
    options?: RouteShorthandOptions,
  ): void {
    app.route({
      ...options,
      bodyLimit: BODY_BYTES.parent,
      method,
      url,
      async preParsing(http) {
        http.setDecorator('parent', await requireParent(hub, http));
      },
      async handler(http, reply) {
        const parent = http.getDecorator<Parent>('parent');
        return (await answer({ parent, ...parse(Params, http.params), body: http.body, http, reply })) ?? {};
      },
    });
  }

  route('GET', '/api/family', ({ parent }) => readFamily(hub, parent));
  route('PATCH', '/api/family', async ({ body }) => {
    const { timeZone } = parse(FamilySettings, body);
    await change(hub, (db) => db.updateTable('settings').set({ time_zone: timeZone }).execute());
  });
  route('GET', '/api/live', ({ http, reply }) => streamChanges(hub, http, reply));
  route('GET', '/api/events', ({ parent, http }) => listEvents(hub.db, parent.id, parse(EventsQuery, http.query)));
  route('POST', '/api/invitations', () => invite(hub));
  route('POST', '/api/pairing-codes', ({ body }) => issueCode(hub, parse(CodeRequest, body)));

  route('DELETE', '/api/children/:id', ({ id }) => deleteChild(hub, id));
  route('GET', '/api/children/:id/export', async ({ id, parent, reply }) =>
    sendZip(reply, 'porchlight-record.zip', await exportChild(hub, id, parent)),
  );

  route('DELETE', '/api/devices/:id', ({ id, parent }) => removeDevice(hub, id, parent));
  route('POST', '/api/devices/:id/ask', ({ id, parent }) => askToLook(hub, id, parent));
  route('PATCH', '/api/devices/:id', async ({ id, parent, body }) => {
    await requireViewer(hub.db, id, parent);
    await change(hub, (db) =>
      db.updateTable('devices').set(parse(DeviceSettings, body)).where('id', '=', id).execute(),
    );
  });
  route('POST', '/api/devices/:id/requests', async ({ id, parent, body }) => {
    await requireViewer(hub.db, id, parent);
    return request(hub, id, parent, parse(ParentAction, body));
  });
  route('GET', '/api/devices/:id/screenshots/:event', async ({ id, event, parent, reply }) => {
    await requireViewer(hub.db, id, parent);
    const image = await readImage(hub, id, event);
    if (!image)
      throw new Problem(
        'not_found',
        'The hub doesn’t have that image. It expired, or the device dropped it for space.',
      );
    await noteLook(hub, id, parent.id, event);
    return reply.type('image/webp').send(image);
  });

  route('POST', '/api/channels', ({ parent, body }) => addChannel(hub, parent, parse(ChannelSettings, body)));
  route('DELETE', '/api/channels/:id', ({ id, parent }) => removeChannel(hub, parent, id));
  route('POST', '/api/channels/:id/test', ({ id, parent }) => testChannel(hub, parent, id), perMinute(10));
}
