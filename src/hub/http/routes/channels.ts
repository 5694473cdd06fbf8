import { ChannelChange, ChannelOptions, TypedSettings } from '../../../protocol/channels.ts';
import { parse } from '../../../protocol/parse.ts';
import { addChannel, changeChannel, removeChannel, testChannel } from '../../alerts/channels.ts';
import type { Hub } from '../../hub.ts';
import { perMinute } from '../limits.ts';
import type { AddRoute } from './signed-in.ts';

export function channelRoutes(route: AddRoute, hub: Hub): void {
  route('POST', '/api/channels', ({ parent, body }) =>
    addChannel(hub, parent, parse(TypedSettings, body), parse(ChannelOptions, body)),
  );
  route('PATCH', '/api/channels/:id', ({ id, parent, body }) => {
    const wanted = parse(ChannelChange, body);
    return changeChannel(hub, parent, id, wanted, wanted.kind === undefined ? undefined : parse(TypedSettings, body));
  });
  route('DELETE', '/api/channels/:id', ({ id, parent }) => removeChannel(hub, parent, id));
  route('POST', '/api/channels/:id/test', ({ id, parent }) => testChannel(hub, parent, id), perMinute(10));
}
