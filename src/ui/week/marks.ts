import { useEffect, useState } from 'preact/hooks';
import { useViewpoint } from '../viewpoint.ts';

/** Tells every open page of this side that something has been marked as read. */
const CHANNEL = 'porchlight-marks';

/** Counts the marks made since the component appeared. */
export function useMarks(): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const channel = Object.assign(new BroadcastChannel(CHANNEL), { onmessage: () => setCount((last) => last + 1) });
    return () => channel.close();
  }, []);
  return count;
}

export function useMarkRead(): (id: string) => Promise<void> {
  const { markRead } = useViewpoint();
  return async (id) => {
    await markRead([id]);
    const channel = new BroadcastChannel(CHANNEL);
    channel.postMessage('marked');
    channel.close();
  };
}
