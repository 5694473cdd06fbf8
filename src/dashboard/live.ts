import { SECOND } from '../time/time.ts';

const RETRY = 2 * SECOND;

/** Calls back on each change, and when the connection drops, so that the page shows that too. */
export function onHubChange(listener: () => void): () => void {
  let source: EventSource | undefined;
  let timer: number | undefined;

  function disconnect(): void {
    source?.close();
    clearTimeout(timer);
  }
  function askAgainSoon(): void {
    disconnect();
    listener();
    timer = window.setTimeout(connect, RETRY);
  }
  function connect(): void {
    // A browser allows six connections to a host, so a tab out of sight polls instead of holding one.
    if (document.hidden) {
      askAgainSoon();
      return;
    }
    disconnect();
    source = Object.assign(new EventSource('/api/live'), { onmessage: listener, onerror: askAgainSoon });
  }

  connect();
  document.addEventListener('visibilitychange', connect);
  return () => {
    disconnect();
    document.removeEventListener('visibilitychange', connect);
  };
}
