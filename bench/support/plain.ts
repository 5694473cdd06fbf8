import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { SEALED_TYPE } from '../../src/protocol/seal.ts';
import { afterwards, scratchFolder } from '../../tests/support/cleanup.ts';

export async function startPlainHub(): Promise<{ address: string; pid: number }> {
  const file = join(scratchFolder(), 'plain.sqlite');
  const server = fork(new URL('plain-hub.ts', import.meta.url), [file, SEALED_TYPE]);
  afterwards(() => server.kill());
  const [address] = await once(server, 'message');
  assert(server.pid);
  return { address, pid: server.pid };
}
