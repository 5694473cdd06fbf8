import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { ConnectionError, FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { Problem } from '../../protocol/problem.ts';
import { SEALED_TYPE } from '../../protocol/seal.ts';
import { HEADERS } from './headers.ts';

const STATUS: Record<string, number> = {
  signed_out: 401,
  wrong_password: 401,
  device_unknown: 401,
  not_sealed: 401,
  forbidden: 403,
  cross_site: 403,
  code_unknown: 403,
  code_expired: 403,
  code_used: 403,
  not_found: 404,
  too_slow: 408,
  conflict: 409,
  too_large: 413,
  wrong_type: 415,
  wrong_host: 421,
  too_many: 429,
  internal: 500,
  channel_failed: 502,
  disk_full: 507,
};

function asProblem(error: FastifyError, request: FastifyRequest): Problem {
  if (error instanceof Problem) return error;
  if (error.statusCode === 413) {
    const limit = request.routeOptions.bodyLimit.toLocaleString('en');
    return new Problem(
      'too_large',
      `The request is larger than the ${limit} bytes that this route accepts. Send less.`,
    );
  }
  if (error.statusCode === 415) {
    const type = request.server.hasContentTypeParser(SEALED_TYPE) ? SEALED_TYPE : 'application/json';
    return new Problem('wrong_type', `This route doesn’t take that content type. Send ${type}.`);
  }
  if (error.statusCode && error.statusCode < 500) {
    return new Problem('bad_request', `The request is malformed (${error.message}). Correct it and try again.`);
  }
  console.error(`A request failed: ${error.message}`);
  return /^SQLITE_(FULL|IOERR)/.test(error.code) || /disk is full/.test(error.message)
    ? new Problem('disk_full', 'The hub can’t write to its disk. Free some space there, and try again.')
    : new Problem('internal', 'The hub ran into a fault, and nothing was changed. Its log has the details.');
}

export function replyWithProblem(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const { code, message } = asProblem(error, request);
  // Fastify would hang up on a body that it refuses, and a sender who is still writing would never read why.
  reply.removeHeader('connection');
  return reply
    .code(STATUS[code] ?? 400)
    .headers(HEADERS)
    .type('application/json')
    .send({ error: { code, message } });
}

const UNREADABLE: Record<string, Problem> = {
  HPE_HEADER_OVERFLOW: new Problem(
    'too_large',
    'The address and headers are over 16 KB. Shorten them, or clear this site’s cookies.',
  ),
  ERR_HTTP_REQUEST_TIMEOUT: new Problem('too_slow', 'The request took too long to arrive. Send it again.'),
};
const NOT_HTTP = new Problem('bad_request', 'The request isn’t valid HTTP. Correct it and try again.');

/** Answers what never became a request, in the same form as every other refusal. */
export function refuseConnection(error: ConnectionError, socket: Socket): void {
  const { code, message } = UNREADABLE[error.code] ?? NOT_HTTP;
  const status = STATUS[code] ?? 400;
  const body = JSON.stringify({ error: { code, message } });
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'connection: close',
    'content-type: application/json; charset=utf-8',
    `content-length: ${Buffer.byteLength(body)}`,
  ];
  if (socket.writable) socket.write([...head, '', body].join('\r\n'));
  socket.destroy();
}
