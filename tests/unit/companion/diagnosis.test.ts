import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { diagnose, report } from '../../../src/protocol/diagnosis.ts';
import { hubHelloRequest, readHubHello } from '../../../src/protocol/hub-hello.ts';

const now = 1_800_000_000_000;
const answer = { service: 'porchlight', hubId: 'secret-hub-id', time: now, version: '1.0.0', paired: true };
const healthy = { online: true, answer, pairedHubId: answer.hubId, now, companion: 'running' };
const failures = (facts) => diagnose({ ...healthy, ...facts }).filter(({ result }) => result === 'failed');

test('all six checks pass when all is well', () => {
  expect(diagnose(healthy).map(({ result }) => result)).toEqual(Array(6).fill('ok'));
});

test.each([
  ['network', 'Connect to Wi-Fi', { online: false, answer: 'unreachable' }],
  ['reachable', 'awake', { answer: 'unreachable' }],
  ['reachable', 'proxy', { answer: 'unreachable', proxied: true }],
  ['right_hub', 'Something else', { answer: 'not_a_hub' }],
  ['right_hub', 'different Porchlight hub', { answer: { ...answer, hubId: 'other', paired: false, time: 0 } }],
  ['paired', 'new pairing code', { answer: { ...answer, paired: false } }],
  ['clock', 'ahead of', { now: now + 3_600_000 }],
  ['clock', 'behind', { now: now - 3_600_000 }],
  ['companion', 'Install it again', { companion: 'broken' }],
  ['companion', 'another version', { companion: 'other_version' }],
])('one cause fails one check, %s, with advice about "%s"', (check, advice, facts) => {
  expect(failures(facts)).toMatchObject([{ check, advice: expect.stringContaining(advice) }]);
});

test.each([
  ['having no companion', { companion: 'missing' }],
  ['reaching the hub through the companion', { answer: 'unreachable', proxied: true, viaCompanion: true }],
  ['a hub on the same, offline computer', { online: false }],
])('%s is no failure', (_, facts) => {
  expect(failures(facts)).toEqual([]);
});

test('the report names the version and each check, and no id', () => {
  const text = report(diagnose({ ...healthy, pairedHubId: 'secret-other-id' }), {
    version: '1.2.3',
    platform: 'linux',
  });
  expect(text.split('\n')).toHaveLength(7);
  expect(text).toContain('Porchlight 1.2.3 on linux');
  expect(text).not.toContain('secret');
});

test.each([
  ['a hub', 200, JSON.stringify(answer), answer],
  ['a router’s page', 200, '<html>', 'not_a_hub'],
  ['a sign-in redirect', 302, '', 'not_a_hub'],
  ['a proxy’s error', 502, '', 'unreachable'],
])('asking tells %s for what it is', async (_, status, body, expected) => {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(status, { location: '/sign-in' }).end(body);
  });
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const hello = hubHelloRequest(`http://127.0.0.1:${server.address().port}`, 'a&b');
  expect(await readHubHello(fetch(...hello))).toEqual(expected);
  expect(asked).toEqual(['/api/hub?device=a%26b']);
});
