import { type Action, ChildAction } from '../events/actions.ts';
import { parse } from '../protocol/parse.ts';
import { readImage } from './images.ts';
import { queryEvents } from './record.ts';
import { ask } from './worker-client.ts';

/** The child's way to the record, for the components that both sides share. */
export const CHILDS_ACCESS = {
  side: 'child' as const,
  query: queryEvents,
  act: async (action: Action): Promise<unknown> => ask({ type: 'act', action: parse(ChildAction, action) }),
  async imageUrl(id: string): Promise<string | undefined> {
    const bytes = await readImage(id);
    return bytes && URL.createObjectURL(new Blob([bytes], { type: 'image/webp' }));
  },
};
