import { makeZip } from 'client-zip';
import type { FastifyReply } from 'fastify';
import type { ArchiveFile } from '../../events/archive.ts';

export function sendZip(reply: FastifyReply, name: string, files: AsyncIterable<ArchiveFile>): FastifyReply {
  return reply
    .type('application/zip')
    .header('content-disposition', `attachment; filename="${name}"`)
    .send(makeZip(files));
}
