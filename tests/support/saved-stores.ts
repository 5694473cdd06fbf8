import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { scratchFolder } from './cleanup.ts';
import { wallClock } from './faketime.ts';
import { serve } from './hub.ts';
import { PASSWORD, visitor } from './parent.ts';

const FOLDER = resolve('tests/fixtures/stores');

export const SAVED_VERSIONS = readdirSync(FOLDER).filter((name) => /^v\d+$/.test(name));

export function savedStores(version) {
  const read = (name) => JSON.parse(readFileSync(join(FOLDER, version, name), 'utf8'));
  const { madeAt, ...expected } = read('expected.json');
  /** Takes a clock back to the moment of saving, so that nothing has expired or ended. */
  const shift = () => madeAt - Date.now();
  return {
    ...expected,
    shift,
    device: read('device.json'),
    backup: join(FOLDER, version, 'hub.backup'),
    copyOfHub() {
      const data = join(scratchFolder(), 'hub');
      cpSync(join(FOLDER, version, 'hub'), data, { recursive: true });
      return data;
    },
    async serve(data) {
      const hub = await serve({ data, through: wallClock(shift()).through });
      const parent = visitor(hub.address);
      await parent.call('POST', '/api/session', { name: 'Alex', password: PASSWORD });
      return { hub, parent };
    },
  };
}
