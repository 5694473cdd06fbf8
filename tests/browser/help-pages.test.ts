import { readFileSync } from 'node:fs';
import { afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { capturingBrowser } from '../support/capturing.ts';
import { needPrograms } from '../support/programs.ts';
import { startWeb } from '../support/web.ts';

const TEXT = '<title>Lighthouses</title><p>A lamp sits at the top of a tall tower.</p>';
const LOGIN = '<input type=password><input autocomplete=cc-number>';

describe.each(['chromium', 'firefox'])('in %s', (kind) => {
  let web;
  let child;
  let tab;
  let pages = 0;
  beforeAll(async () => {
    web = await startWeb();
  });
  beforeEach(async (context) => {
    if (kind === 'firefox') needPrograms(context, 'firefox');
    child ??= await capturingBrowser(kind);
    tab = await child.browser.newPage();
  });
  afterEach(async () => {
    await child?.setIdleState('active');
    await tab?.close();
  });

  const arrival = (page, url) =>
    expect.poll(() => page.evaluate(() => document.body && location.href).catch(() => '')).toBe(url);

  /** Doesn't wait for the page to load, because some never do. */
  async function show(html, address = `site.example/${pages++}`, more = {}) {
    const url = web.url(address, { html, ...more });
    await tab.bringToFront();
    await tab.evaluate(
      (to) =>
        void setTimeout(() => Object.assign(document.createElement('a'), { href: to, rel: 'noreferrer' }).click()),
      url,
    );
    await arrival(tab, url);
  }
  const kept = async (...page) => {
    await show(...page);
    return (await child.capture())?.detail ?? 'nothing';
  };

  test('a page is captured although an image, a script or a frame never loads', async () => {
    const never = web.url('slow.example/', { stalls: 'at once' });
    const halfway = web.url('slow.example/half', { stalls: 'halfway', html: TEXT.repeat(40) });
    for (const stuck of [
      `<img src="${never}">`,
      `<script src="${never}"></script>`,
      `<iframe src="${never}"></iframe>`,
      `<iframe src="${halfway}"></iframe>`,
      '<iframe></iframe><script>frames[0].document.open(); frames[0].document.write("Advert")</script>',
    ]) {
      expect.soft(await kept(TEXT + stuck), stuck).toBe('readable');
    }
  });

  test('a login form stops a capture only while it can be seen', async () => {
    const framed = web.url('login.example/', { html: LOGIN });
    const unseen = `<div hidden>${LOGIN}</div> <div style="visibility: hidden">${LOGIN}</div>
      <div style="opacity: 0">${LOGIN}</div> <div style="height: 0; overflow: hidden">${LOGIN}</div>
      <div style="position: absolute; clip: rect(0, 0, 0, 0)">${LOGIN}</div> <div style="clip-path: inset(50%)">${LOGIN}</div>
      <div style="position: fixed; left: -999px">${LOGIN}</div> <div style="transform: scale(0)">${LOGIN}</div>
      <iframe style="opacity: 0" src="${framed}"></iframe> <iframe hidden src="${framed}"></iframe>
      <iframe sandbox srcdoc="<iframe></iframe><input type=password hidden>"></iframe>
      <details><summary>Sign in</summary>${LOGIN}</details>
      <div style="margin-top: 3000px">${LOGIN}<iframe src="${framed}"></iframe></div>`;
    expect(await kept(TEXT + unseen)).toBe('readable');
    await tab.evaluate(() => document.querySelector('summary').click());
    expect(await child.capture()).toBeUndefined();
    expect(await kept(`${TEXT}<iframe hidden></iframe><iframe src="${framed}"></iframe>`)).toBe('nothing');
    expect(
      await kept(`${TEXT}<div style="height: 0; overflow: hidden"><p style="position: fixed">${LOGIN}</div>`),
    ).toBe('nothing');
  });

  test('a watched video counts as being there, but not a silent loop or behind a locked screen', async () => {
    const film = web.url('films.example/a', {
      type: 'video/webm',
      html: readFileSync('tests/fixtures/help/tone.webm'),
    });
    await show(`${TEXT}<video src="${film}" loop width=640></video>`);
    await child.setIdleState('idle');
    expect(await child.capture(), 'not yet playing').toBeUndefined();
    await tab.evaluate(() => document.querySelector('video').play());
    expect(await child.capture()).toMatchObject({ site: 'site.example' });
    await child.setIdleState('locked');
    expect(await child.capture(), 'locked').toBeUndefined();
    await child.setIdleState('idle');
    await tab.$eval('video', (video) => void Object.assign(video, { muted: true }));
    expect(await child.capture(), 'silent').toBeUndefined();
  });

  test('a page that only resembles help is captured', async () => {
    expect(await kept('<title>(988) Hotline Miami</title>Play', 'game.example/?x=rainn.org#childline.org.uk')).toBe(
      'readable',
    );
  });

  test('an unknown helpline is skipped by what its page shows', async () => {
    for (const sign of [
      '<meta name=description content="Confidential help after abuse">',
      '<a href="tel:116111">Call</a>',
      '<button>Quick exit</button>',
    ]) {
      expect.soft(await kept(TEXT + sign), sign).toBe('nothing');
    }
  });

  test('a search is stored blurred and with no title', async () => {
    await show(`${TEXT}<input placeholder="Buscar" value="volcanes"><input>`);
    const screenshot = await child.capture();
    expect(screenshot).toMatchObject({ site: 'site.example', detail: 'blurred' });
    expect(screenshot.title).toBeUndefined();
    expect(screenshot.bytes).toBeLessThan(2000);
  });

  test.each([
    ['a search for help is skipped', 'im+scared+of+dad', undefined],
    ['any other search is captured', 'lighthouses', 'forum.example'],
  ])('the page opened from %s, in the same tab or a new one', async (_, words, site) => {
    const result = web.url(`forum.example/${pages++}`, { html: TEXT });
    await show(
      `<a href="${result}" rel=noreferrer>Here</a> <a href="${result}" target=_blank>New tab</a>`,
      `www.google.com/search?q=${words}`,
    );
    await child.capture();

    const before = await child.browser.pages();
    await tab.click('[target]');
    await expect.poll(async () => (await child.browser.pages()).length).toBe(before.length + 1);
    const opened = (await child.browser.pages()).find((page) => !before.includes(page));
    await arrival(opened, result);
    expect((await child.capture())?.site, 'new tab').toBe(site);
    await opened.close();

    await tab.bringToFront();
    await tab.click('a');
    await arrival(tab, result);
    expect((await child.capture())?.site, 'same tab').toBe(site);
    expect(await kept(TEXT), 'a page that is not opened from it').toBe('readable');
  });

  test('with no pictures agreed, only the site is kept, and help is still skipped', async () => {
    await child.propose({ pictures: false });
    await show(TEXT);
    const visit = await child.capture();
    expect(visit).toMatchObject({ site: 'site.example', bytes: 0 });
    expect(visit.title).toBeUndefined();
    expect(await kept(TEXT, 'rainn.org/')).toBe('nothing');
  });
});
