import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterwards, scratchFolder } from './cleanup.ts';
import { programPath } from './programs.ts';

export function selfSignedCertificate() {
  const folder = scratchFolder();
  const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=localhost'.split(' ');
  const names = ['-addext', 'subjectAltName=DNS:localhost,IP:127.0.0.1'];
  execFileSync(programPath('openssl'), [...request, ...names, '-out', cert, '-keyout', key], { stdio: 'ignore' });
  return { cert, key };
}

const ARTICLE = `<title>How lighthouses work</title>
  <body style="font: 20px/1.5 sans-serif; margin: 0">
  <header style="background: #27496d; color: white; padding: 24px">The Sea Book</header>
  <div style="float: right; margin: 40px; width: 380px; height: 460px; background: linear-gradient(#f2b84b, #bfe0f5 55%, #3c7fb1 56%)"></div>
  <main style="padding: 20px 40px"><h1>How lighthouses work</h1>
  ${'<p>A lamp sits at the top of a tall tower, inside a ring of lenses that gather its light into one beam.</p>'.repeat(7)}</main>`;

export interface Content {
  html?: string | Buffer;
  type?: string;
  redirect?: string;
  stalls?: boolean | 'at once';
}

/** The whole web, on loopback. Every address shows an article, unless the test has put something else there. */
export async function startWeb() {
  const { cert, key } = selfSignedCertificate();
  const pages = new Map<string, Content>();
  const server = createServer({ cert: readFileSync(cert), key: readFileSync(key) }, (request, response) => {
    const page = pages.get(`https://${request.headers.host}${request.url}`) ?? {};
    const { html = ARTICLE, type = 'text/html; charset=utf-8', redirect, stalls } = page;
    if (stalls === 'at once') return;
    response.writeHead(redirect ? 302 : 200, {
      'content-type': type,
      ...(redirect && { location: redirect }),
    });
    if (stalls) response.write(html);
    else response.end(html);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  afterwards(() => server.close().closeAllConnections());

  return {
    /** `url('example.org/page')`, with what it should serve: `{ html, type }`, `{ redirect }` or `{ stalls }`. */
    url(address: string, content?: Content) {
      const url = Object.assign(new URL(`https://${address}`), { port: (server.address() as AddressInfo).port }).href;
      if (content) pages.set(url, content);
      return url;
    },
  };
}
