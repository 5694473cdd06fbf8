import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import type { ArchiveFile } from '../../../events/archive.ts';
import { COMPANION_DOWNLOAD, DASHBOARD_PAGES, EXTENSION_DOWNLOADS } from '../../../protocol/dashboard.ts';
import type { Hub } from '../../hub.ts';
import { perMinute } from '../limits.ts';
import { sendZip } from '../zip.ts';

export async function* filesIn(folder: string): AsyncGenerator<ArchiveFile> {
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) yield { name: relative(folder, path).replaceAll(sep, '/'), input: await readFile(path) };
  }
}

/** The dashboard's files and the downloads. They hold nothing of the family's, so a child's computer needs no session. */
export async function pageRoutes(app: FastifyInstance, hub: Hub): Promise<void> {
  await app.register(fastifyStatic, { root: join(hub.assets, 'dashboard'), wildcard: false, index: false });
  for (const page of DASHBOARD_PAGES) app.get(page, (_request, reply) => reply.sendFile('index.html'));

  for (const [folder, name] of Object.entries(EXTENSION_DOWNLOADS)) {
    app.get(`/downloads/${name}`, perMinute(30), (_request, reply) =>
      sendZip(reply, name, filesIn(join(hub.assets, folder))),
    );
  }
  app.get(`/downloads/${COMPANION_DOWNLOAD}`, (_request, reply) =>
    reply.header('content-disposition', 'attachment').sendFile(COMPANION_DOWNLOAD, hub.assets),
  );
}
