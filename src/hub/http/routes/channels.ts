import { ChannelChange, ChannelOptions, ChannelSettings } from '../../../protocol/channels.ts';
import { parse } from '../../../protocol/parse.ts';
import { addChannel, changeChannel, removeChannel, testChannel } from '../../alerts/channels.ts';
import type { Hub } from '../../hub.ts';
import { perMinute } from '../limits.ts';
import type { AddRoute } from './signed-in.ts';

export function channelRoutes(route: AddRoute, hub: Hub): void {
  route('POST', '/api/channels', ({ parent, body }) =>
    addChannel(hub, parent, parse(ChannelSettings, body), parse(ChannelOptions, body)),
  );
  route('PATCH', '/api/channels/:id', ({ id, parent, body }) =>
    changeChannel(hub, parent, id, parse(ChannelChange, body)),
  );
  route('DELETE', '/api/channels/:id', ({ id, parent }) => removeChannel(hub, parent, id));
  route('POST', '/api/channels/:id/test', ({ id, parent }) => testChannel(hub, parent, id), perMinute(10));
}
