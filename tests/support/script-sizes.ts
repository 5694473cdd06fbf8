import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parseSync, Visitor } from 'vite';

export const SCRIPTS = [
  { name: 'worker', root: 'dist/extension', entry: 'service-worker-loader.js', most: 120_000 },
  { name: 'popup', root: 'dist/extension', entry: 'src/popup/index.html', most: 120_000 },
  { name: 'dashboard', root: 'dist/dashboard', entry: 'index.html', most: 120_000 },
];

function importsOf(file: string): string[] {
  const text = readFileSync(file, 'utf8');
  if (file.endsWith('.html')) return [...text.matchAll(/<script[^>]* src="([^"]+)"/g)].map(([, path = '']) => path);
  const paths: string[] = [];
  // A path is in quotes of one kind or another.
  const note = ({ source }: { source: { start: number; end: number } | null }) =>
    source && paths.push(text.slice(source.start + 1, source.end - 1));
  new Visitor({
    ImportDeclaration: note,
    ImportExpression: note,
    ExportAllDeclaration: note,
    ExportNamedDeclaration: note,
  }).visit(parseSync(file, text).program);
  return paths;
}

/** The gzipped bytes of every script that an entry loads, at once or later. */
export function gzippedSize({ root, entry }: { root: string; entry: string }) {
  const files = new Set([join(root, entry)]);
  for (const file of files) {
    for (const path of importsOf(file)) files.add(join(path.startsWith('/') ? root : dirname(file), path));
  }
  return [...files]
    .filter((file) => file.endsWith('.js'))
    .reduce((bytes, file) => bytes + gzipSync(readFileSync(file)).length, 0);
}
