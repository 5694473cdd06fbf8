import type { Page } from 'puppeteer-core';
import { openBrowser, openDashboard } from '../tests/support/browser.ts';
import { cleanUp } from '../tests/support/cleanup.ts';
import { serve } from '../tests/support/hub.ts';
import { press, sees } from '../tests/support/page.ts';
import { firstParent } from '../tests/support/parent.ts';
import { SAMPLE_CHILD, sampleDevice } from './sample/device.ts';

const FRAME = { width: 390, height: 780, deviceScaleFactor: 1.5 };
const GAP = 28;

async function panel(page: Page, caption: string): Promise<string> {
  await page.mouse.move(0, 0);
  const image = await page.screenshot({ encoding: 'base64' });
  return `<figure style="margin: 0"><figcaption style="margin-bottom: 10px">${caption}</figcaption>
    <img src="data:image/png;base64,${image}" width="${FRAME.width}" style="border-radius: 14px; outline: 1px solid #d5c9b4"></figure>`;
}

try {
  const [hub, browser] = await Promise.all([serve(), openBrowser()]);
  const parent = await firstParent(hub, 'Parent');
  await sampleDevice(hub.address, await parent.code(SAMPLE_CHILD));
  const page = await openDashboard(browser, hub.address, 'Parent');
  await page.setViewport(FRAME);

  await press(page, 'Mark as read');
  await page.waitForSelector('.unread', { hidden: true });
  await sees(page, 'Latest night');
  const panels = [await panel(page, 'The week')];
  await press(page, 'Where the time went');
  await sees(page, 'Days and hours');
  panels.push(await panel(page, 'Sites and hours'));
  await press(page, 'On for about 40 min');
  await sees(page, 'monitoring may be limited');
  panels.push(await panel(page, 'A day with a VPN'));

  const sheet = await browser.newPage();
  await sheet.setViewport({ ...FRAME, width: panels.length * (FRAME.width + GAP) + GAP, height: FRAME.height + 84 });
  await sheet.setContent(
    `<body style="margin: 24px ${GAP}px; display: flex; gap: ${GAP}px; background: #efe6d5; font: 600 17px system-ui">${panels.join('')}`,
  );
  await sheet.screenshot({ path: 'docs/week.png' });
  console.log('Saved docs/week.png');
} finally {
  await cleanUp();
}
