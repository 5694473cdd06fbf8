/** Pages that stand for a child's day on the web. They come out the same on every run. */

const WORDS = `the of and a to in is was for that with as on by at from light tower keeper harbour lens evening coast
  storm vessel signal granite century engineer island channel weather lantern history between several northern built
  became during first station rocks across distance between oil electric museum visitors restored beam`.split(/\s+/);

let seed = 1;
function pick(count: number): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed % count;
}

const times = (count: number, make: () => string): string => Array.from({ length: count }, make).join('');
const words = (count: number) => times(count, () => `${WORDS[pick(WORDS.length)]} `);
const colour = (light = 50) => `hsl(${pick(360)} 60% ${light}%)`;
const paragraph = () => `<p>${times(4, () => `${words(14)}<a href="#">${words(2)}</a>${words(6)}. `)}</p>`;
const avatar = () =>
  `<span style="flex: none; width: 36px; height: 36px; border-radius: 50%; background: ${colour()}"></span>`;

/** Lit fractal terrain, which has detail at every scale as a photograph does. */
function photo(height: number) {
  const id = pick(10_000);
  return `<svg width="100%" height="${height}" style="display: block"><filter id="f${id}" x="0" y="0" width="1" height="1">
    <feTurbulence type="fractalNoise" baseFrequency="0.006" numOctaves="6" seed="${id}" result="land"/>
    <feDiffuseLighting surfaceScale="22" lighting-color="${colour(75)}"><feDistantLight azimuth="40" elevation="35"/></feDiffuseLighting>
    <feBlend in2="land" mode="multiply"/></filter><rect width="100%" height="100%" filter="url(#f${id})"/></svg>`;
}

const page = (style: string, body: string) =>
  `<!doctype html><title>A page</title><body style="margin: 0; ${style}">${body}`;
const bar = (background: string) =>
  `<header style="padding: 18px; color: white; background: ${background}">${words(9)}</header>`;
const menu = (count: number) =>
  `<nav style="flex: 0 0 220px; padding: 16px">${times(count, () => `<p>${words(2)}</p>`)}</nav>`;
const beside = (...parts: string[]) => `<div style="display: flex; gap: 16px; padding: 6px">${parts.join('')}</div>`;
const grid = (columns: number, cells: string) =>
  `<div style="flex: 1; display: grid; grid-template-columns: repeat(${columns}, 1fr); gap: 16px">${cells}</div>`;
const cell = () => `<td style="border: 1px solid #ccc; padding: 3px">${pick(3) ? pick(100_000) / 100 : words(1)}</td>`;
const message = () =>
  beside(avatar(), `<div><b style="color: ${colour(70)}">${words(1)}</b><br>${words(5 + pick(30))}</div>`);
const result = () => `<h3 style="margin-bottom: 4px"><a href="#">${words(7)}</a></h3>${words(32)}`;

export const PAGES = {
  dense: page('font: 14px/1.4 sans-serif; padding: 16px', times(30, paragraph)),
  article: page(
    'font: 16px/1.6 serif',
    bar('#27496d') +
      beside(menu(20), `<main><h1>${words(5)}</h1>${times(9, paragraph)}</main>`, `<aside>${photo(420)}</aside>`),
  ),
  links: page(
    'font: 14px/1.5 sans-serif',
    `${bar('#555')}<main style="margin-left: 180px; width: 650px">${times(10, result)}</main>`,
  ),
  photo: page('background: black', photo(1080)),
  videos: page(
    'font: 14px sans-serif',
    bar('#b22') +
      beside(
        menu(16),
        grid(
          5,
          times(20, () => `<div>${photo(180)}${beside(avatar(), words(8))}</div>`),
        ),
      ),
  ),
  spreadsheet: page(
    'font: 13px sans-serif',
    `${bar('#176b3a')}<table style="width: 100%; border-collapse: collapse">${times(45, () => `<tr>${times(16, cell)}</tr>`)}</table>`,
  ),
  darkChat: page(
    'font: 16px/1.4 sans-serif; background: #313338; color: #dbdee1',
    bar('#1e1f22') + beside(menu(18), `<main style="flex: 1">${times(18, message)}</main>`, menu(12)),
  ),
};

export const HEADLINE = page(
  'font: 16px sans-serif; padding: 24px',
  `<h1 style="font-size: 48px">Meet me at the old mill on Friday</h1>${times(6, paragraph)}`,
);
