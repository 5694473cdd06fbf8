import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const MANUAL = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const PAGES = ['README.md', 'CONTRIBUTING.md', 'SECURITY.md', ...MANUAL];

const read = (page) => readFileSync(page, 'utf8');
const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('the README leads to every page of the manual', () => {
  for (const page of MANUAL) expect(read('README.md')).toContain(`](${page})`);
});

test.each(PAGES)('every link and npm script in %s exists', (page) => {
  for (const [, path, anchor] of read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)) {
    const target = path ? join(dirname(page), path) : page;
    expect(existsSync(target), target).toBe(true);
    if (anchor) expect(anchorsOf(target)).toContain(anchor);
  }
  const { scripts } = JSON.parse(read('package.json'));
  for (const [, name] of read(page).matchAll(/npm run ([\w:]+)/g)) expect(scripts).toHaveProperty(name);
});
