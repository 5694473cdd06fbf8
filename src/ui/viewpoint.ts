import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Action } from '../events/actions.ts';
import type { RecordQuery, StoredEvent } from '../events/event.ts';
import type { Status } from '../events/status.ts';
import type { WaitingRequest } from '../protocol/dashboard.ts';
import type { Side } from '../schema/fields.ts';

/** One device, seen from one side. It is all that differs between the parent's pages and the child's. */
export interface Viewpoint {
  side: Side;
  status: Status;
  /** Changes whenever the record may have. */
  revision: number;
  /** A parent's, on their way to the device. */
  requests?: WaitingRequest[];
  withdraw?(request: string): Promise<unknown>;
  hubIsOlder?: boolean;
  /** The child’s: how many screenshots the hub has yet to get. */
  screenshotsWaiting?(): Promise<number>;
  act(action: Action): Promise<unknown>;
  query(query: RecordQuery): Promise<StoredEvent[]>;
  /** A `blob:` address is released by whoever asked for it. */
  imageUrl(id: string): Promise<string | undefined>;
}

export const ViewpointContext = createContext<Viewpoint | undefined>(undefined);

export function useViewpoint(): Viewpoint {
  const viewpoint = useContext(ViewpointContext);
  if (!viewpoint) throw new Error('This component needs a ViewpointContext around it');
  return viewpoint;
}
