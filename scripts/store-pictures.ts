import { readFileSync } from 'node:fs';
import { launchChromium } from './chromium.ts';

const lantern = `data:image/svg+xml;base64,${readFileSync('public/icons/lantern.svg', 'base64')}`;
const week = `data:image/png;base64,${readFileSync('docs/week.png', 'base64')}`;

/** The sizes are the stores'. */
const PICTURES = {
  screenshot: {
    width: 1280,
    height: 800,
    html: `<h1>One record, the same for parent and child</h1><img src="${week}" height="660">`,
  },
  tile: { width: 440, height: 280, html: `<img src="${lantern}" height="140"><h1>Porchlight</h1>` },
  logo: { width: 300, height: 300, html: `<img src="${lantern}" height="240">` },
};

const STYLE = `body { margin: 0; height: 100vh; display: grid; place-content: center; justify-items: center; gap: 12px;
  background: #efe6d5; color: #2b2620; font: 18px system-ui } h1 { margin: 0 }`;

const browser = await launchChromium({});
try {
  const page = await browser.newPage();
  for (const [name, { html, ...size }] of Object.entries(PICTURES)) {
    await page.setViewport(size);
    await page.setContent(`<style>${STYLE}</style>${html}`);
    await page.screenshot({ path: `store/${name}.png` });
    console.log(`Saved store/${name}.png`);
  }
} finally {
  await browser.close();
}
