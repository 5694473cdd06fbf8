import { finished, type Readable } from 'node:stream';
import { errorCodes, type FastifyRequest } from 'fastify';
import pLimit from 'p-limit';
import { hubStartText } from '../../messages/hub-start.ts';
import { Problem } from '../../protocol/problem.ts';

/** All the bodies that are being read or answered. A device's largest is under 2 MB. */
export const MOST_HELD_BYTES = 16_000_000;
/** Opening a body makes several copies of it. */
const MOST_ANSWERED_AT_ONCE = 4;
/** Enough to hold a sealed message's header. */
const HEAD_BYTES = 1000;

interface Upload {
  address: string;
  declared: number;
  held: number;
  /** Absent once the whole body is in. */
  refuse?: (error: unknown) => void;
}

/** Reads devices' bodies within one budget of memory. It never hurries a sender, whose link may be slow. */
export class Uploads {
  readonly #open = new Set<Upload>();
  readonly #inTurn = pLimit(MOST_ANSWERED_AT_ONCE);
  #held = 0;

  /** The largest unfinished upload of the address that holds the most. */
  #greediest(): Upload | undefined {
    const byAddress = new Map<string, number>();
    for (const { address, held } of this.#open) byAddress.set(address, (byAddress.get(address) ?? 0) + held);
    const share = ({ address }: Upload): number => byAddress.get(address) ?? 0;
    return [...this.#open]
      .filter(({ refuse }) => refuse)
      .sort((a, b) => share(b) - share(a) || b.declared - a.declared || b.held - a.held)[0];
  }

  #hold(upload: Upload, bytes: number): void {
    upload.held += bytes;
    this.#held += bytes;
    while (this.#held > MOST_HELD_BYTES && this.#open.has(upload)) {
      this.#greediest()?.refuse?.(new Problem('too_many', hubStartText.busy()));
    }
  }

  #release(upload: Upload): void {
    if (this.#open.delete(upload)) this.#held -= upload.held;
  }

  /** Hands the body to `answer`, and counts it until that ends. `admit` may refuse one of a stated length by how it begins. */
  async read<Result>(
    request: FastifyRequest,
    body: Readable,
    { admit, answer }: { admit?(head: string): Promise<unknown>; answer(body: string): Promise<Result> },
  ): Promise<Result> {
    const { bodyLimit } = request.routeOptions;
    const length = request.headers['content-length'];
    const declared = Number(length ?? bodyLimit);
    const upload: Upload = { address: request.ip, declared, held: 0 };
    const chunks: Buffer[] = [];
    const take = (chunk: Buffer): void => {
      const isHead = upload.held < HEAD_BYTES;
      chunks.push(chunk);
      this.#hold(upload, chunk.length);
      if (upload.held > bodyLimit) upload.refuse?.(new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE());
      if (!length || !isHead || upload.held < HEAD_BYTES || upload.held === declared) return;
      admit?.(Buffer.concat(chunks, HEAD_BYTES).toString()).catch((error: unknown) => upload.refuse?.(error));
    };

    this.#open.add(upload);
    try {
      await new Promise<void>((resolve, reject) => {
        upload.refuse = (error) => {
          // The rest is read and dropped, because a browser hears no answer until it has sent everything.
          body.off('data', take).resume();
          chunks.length = 0;
          this.#release(upload);
          reject(error);
        };
        if (declared > bodyLimit) return upload.refuse(new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE());
        finished(body.on('data', take), (error) =>
          error ? upload.refuse?.(new Problem('bad_request', hubStartText.cutShort())) : resolve(),
        );
      });
      upload.refuse = undefined;
      return await this.#inTurn(() => answer(Buffer.concat(chunks.splice(0)).toString()));
    } finally {
      this.#release(upload);
    }
  }
}
