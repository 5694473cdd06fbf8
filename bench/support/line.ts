import { on, once } from 'node:events';
import { connect } from 'node:net';
import { SEALED_TYPE } from '../../src/protocol/seal.ts';
import { MINUTE } from '../../src/time/time.ts';

export function requestOf(sealed: string): Buffer {
  const head = ['POST /api/sync HTTP/1.1', 'host: 127.0.0.1', `content-type: ${SEALED_TYPE}`];
  return Buffer.from([...head, `content-length: ${sealed.length}`, '', sealed].join('\r\n'));
}

/** One device's connection. Node's own client costs about as much as the baseline server, and would hold it back. */
export async function connectFrom(localAddress: string, address: string) {
  const { hostname: host, port } = new URL(address);
  const socket = connect({ host, port: Number(port), localAddress, noDelay: true }).setEncoding('latin1');
  await once(socket, 'connect');
  const chunks = on(socket, 'data', { signal: AbortSignal.timeout(MINUTE) });
  return {
    /** Resolves to the answer's body. */
    async send(request: Buffer): Promise<string> {
      socket.write(request);
      for (let answer = ''; ; ) {
        answer += (await chunks.next()).value[0];
        const [, length, body = ''] = answer.match(/content-length: (\d+).*?\r\n\r\n(.*)/is) ?? [];
        if (length && body.length === Number(length)) return body;
      }
    },
    close() {
      void chunks.return?.();
      socket.destroy();
    },
  };
}
