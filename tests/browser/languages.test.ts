import { unzipSync } from 'fflate';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { openBrowser } from '../support/browser.ts';
import { cleanUp } from '../support/cleanup.ts';
import { act, writeNote } from '../support/commands.ts';
import { browserSetTo, chooseLanguage, wordsIn } from '../support/languages.ts';
import { familyWithMailbox } from '../support/mailbox.ts';
import { fill, press, sees, textOf } from '../support/page.ts';
import { PASSWORD } from '../support/parent.ts';
import { needPrograms } from '../support/programs.ts';
import { vpnExtension } from '../support/vpn-extension.ts';

const [es, fr, de] = ['es', 'fr', 'de'].map(wordsIn);
const DETECTED = 'VPN detected - monitoring may be limited';

let family;
beforeEach(async (context) => {
  needPrograms(context, 'ntfy');
  family ??= await familyWithMailbox();
});
afterAll(cleanUp);

const alertsLanguage = async () => (await family.parent.family()).me.language;

async function signIn(setting, t, password = PASSWORD) {
  const page = await (await openBrowser(browserSetTo(setting))).newPage();
  await page.goto(family.hub.address);
  await fill(page, t('Your name'), 'Alex');
  await fill(page, t('Password'), password);
  await press(page, t('Sign in'));
  return page;
}

let dashboard;

test('a parent reads in their browser’s language, errors too, while a program gets English', async () => {
  const refusal = await fetch(`${family.hub.address}/api/session`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'accept-language': 'es' },
    body: JSON.stringify({ name: 'Alex', password: 'not the password' }),
  });
  expect((await refusal.json()).error.message).toContain('That name and password don’t match.');
  dashboard = await signIn('es-MX', es, 'not the password');
  await sees(dashboard, 'El nombre y la contraseña no coinciden.');

  await fill(dashboard, es('Password'), PASSWORD);
  await press(dashboard, es('Sign in'));
  await sees(dashboard, es('No VPN detected'));
  await expect.poll(alertsLanguage).toBe('es');
});

test('one event is in Spanish for the parent and their phone, and in English for the child and the API', async () => {
  const vpn = await vpnExtension(family.child.browser);
  await family.child.ring('tick');
  family.leaveHome();
  await vpn.up();
  await sees(dashboard, es(DETECTED));
  await sees(await family.child.popup(), DETECTED);
  expect(await family.phone()).toEqual([expect.stringContaining(es(DETECTED))]);
  expect(await family.parent.events({ type: 'vpn_detected' })).toMatchObject([{ message: DETECTED }]);
  await vpn.down();
  await family.comeHome();
});

test('a parent’s choice outlasts a reload, overrules another browser, and is followed by alerts and exports', async () => {
  await chooseLanguage(dashboard, 'fr');
  await dashboard.reload();
  await sees(dashboard, fr('No VPN detected'));
  await sees(await signIn('de', de), fr('No VPN detected'));
  expect(await alertsLanguage()).toBe('fr');

  await family.child.ring('tick');
  await writeNote(family.journal, 'Back at six');
  const lastAlert = async () => (await family.mailbox.ntfy.messages('alex-robin')).at(-1).message;
  await expect.poll(lastAlert).toContain(fr('Its words are on the dashboard, and never in an alert.'));

  const zip = await family.parent.fetch('GET', `/api/children/${family.childId}/export`);
  const files = Object.entries(unzipSync(new Uint8Array(await zip.arrayBuffer())));
  const read = (ending) => Buffer.from(files.find(([name]) => name.endsWith(ending))[1]).toString();
  expect(read('record.txt')).toContain(fr(DETECTED));
  expect(read('record.txt')).not.toContain(DETECTED);
  expect(read('summary.csv')).toContain(fr('Site'));
  expect(read('record.json')).toContain(DETECTED);
});

test('a child’s choice holds in the journal, the popup, notifications and the list of limits', async () => {
  const { child, journal, parent, deviceId } = family;
  await chooseLanguage(journal, 'de');
  await journal.reload();
  await sees(journal, de('Monitoring is on'));
  const popup = await child.popup();
  await sees(popup, de('Check now'));

  await parent.request(deviceId, { type: 'proposal', changes: { intervalMinutes: 20 } });
  await child.ring('tick');
  await expect.poll(child.notificationTitles).toContain(de('The agreement changed'));
  await act(journal, { type: 'paused', minutes: 15 });
  await child.ring('tick');
  expect(await parent.events({ type: 'paused' })).toMatchObject([
    { message: 'Robin paused monitoring for 15 minutes' },
  ]);

  const limits = await child.open(await popup.$eval('a[href*="limitations"]', ({ href }) => href));
  expect(await limits.$eval('html', ({ lang }) => lang)).toBe('de');
  expect(await textOf(limits)).toContain('Tor');
  expect(await textOf(limits)).not.toContain('What is detected');
});
