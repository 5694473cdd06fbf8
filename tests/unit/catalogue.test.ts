import { readdirSync, readFileSync } from 'node:fs';
import { parseSync, Visitor } from 'vite';
import { expect, test } from 'vitest';
import { allMessages } from '../../scripts/english.ts';

const sourcesIn = (...folders) =>
  folders.flatMap((folder) =>
    readdirSync(`src/${folder}`, { recursive: true })
      .filter((name) => /\.tsx?$/.test(name))
      .map((name) => [`src/${folder}/${name}`, readFileSync(`src/${folder}/${name}`, 'utf8')]),
  );

const SPOKEN = ['alt', 'aria-label', 'hint', 'label', 'legend', 'placeholder', 'title'];
/** What people type, which is the same in every language, and one error that only a programmer can meet. */
const NOT_WORDS = /^(example\.org|xpinstall\.|about:config|node$|\/?install$|This component needs)/;
const SENTENCE = /^[A-Z][a-z’]*( [\w’,]+){2,}/;

/** Text in an element, an attribute that is read out, and any string that begins like a sentence. */
function wordsIn(path, source) {
  const found = [];
  new Visitor({
    JSXText: ({ value }) => /\p{L}{2}/u.test(value) && found.push(value.trim()),
    JSXAttribute: ({ name, value }) =>
      SPOKEN.includes(name.name) && /^\p{L}+( |$)/u.test(value?.value ?? '') && found.push(value.value),
    Literal: ({ value }) => SENTENCE.test(value) && found.push(value),
    TemplateElement: ({ value }) => SENTENCE.test(value.raw) && found.push(value.raw),
  }).visit(parseSync(path, source).program);
  return found.filter((words) => !NOT_WORDS.test(words)).map((words) => `${path}: ${words}`);
}

/** Messages that are called as a module loads, when nobody knows the reader's language yet. */
function calledEarly(path, source) {
  const found = [];
  let depth = 0;
  const nesting = ['FunctionDeclaration', 'FunctionExpression', 'ArrowFunctionExpression'].flatMap((kind) => [
    [kind, () => depth++],
    [`${kind}:exit`, () => depth--],
  ]);
  new Visitor({
    ...Object.fromEntries(nesting),
    CallExpression({ callee: { start, end } }) {
      if (depth === 0 && /^(\w+Text|text)\./.test(source.slice(start, end))) found.push(source.slice(start, end));
    },
  }).visit(parseSync(path, source).program);
  return found.map((call) => `${path}: ${call}`);
}

test('pages, notices and the hub’s answers take all their words from the catalogue', () => {
  const folders = ['ui', 'popup', 'journal', 'dashboard', 'background', 'wording', 'summary', 'protocol', 'hub'];
  const sources = sourcesIn(...folders).filter(([path]) => path !== 'src/journal/help-lines.ts');
  expect(sources.flatMap(([path, source]) => wordsIn(path, source))).toEqual([]);
});

test('no message is worded before its reader is known', () => {
  expect(sourcesIn('.').flatMap(([path, source]) => calledEarly(path, source))).toEqual([]);
});

test('those two checks find what they look for', () => {
  const source = `const a = faultText.empty(); const b = () => <p title="Close">Hello {faultText.empty()}</p>;`;
  expect(wordsIn('a.tsx', source)).toEqual(['a.tsx: Close', 'a.tsx: Hello']);
  expect(calledEarly('a.tsx', source)).toEqual(['a.tsx: faultText.empty']);
});

test('no two messages have one key', async () => {
  const keys = (await allMessages()).map(([key]) => key);
  expect(keys.filter((key, place) => keys.indexOf(key) !== place)).toEqual([]);
});
