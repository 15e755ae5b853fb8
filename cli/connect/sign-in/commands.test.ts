import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { inspected } from '@/test/inspect-api';
import { readable } from '@/test/probe';
import { protectedServer } from '@/test/protected-server';
import { scratchPath } from '@/test/scratch';
import { storyOf } from '@/test/story';

beforeEach(() => {
  vi.stubEnv('BROWSER', resolve('test/stand-in-browser.mjs'));
  return () => void vi.unstubAllEnvs();
});

function expectNoneOf(tokens: string[], text: string) {
  expect(tokens).not.toEqual([]);
  for (const token of tokens) expect(text).not.toContain(token);
}

test('probe signs in to a server that the official SDK protects, steps up, and shows no token', async () => {
  const { url, provider } = await protectedServer();
  const file = scratchPath('trace.json');
  const flags = ['--sign-in', '--json', '--call', 'whoami', '--export', file, '--keep-content'];
  const { status, stdout, stderr } = await readable(url, ...flags);
  expect({ status, ...JSON.parse(stdout) }).toMatchObject({
    status: 0,
    verdict: 'clean',
    findings: [],
    tools: [{ name: 'whoami' }],
    call: { result: { content: [{ text: 'You sent [hidden]' }] } },
  });
  expect(provider.visits).toEqual(['list', 'list call']);
  expect(stderr).toContain('with the scope "list call"');
  expectNoneOf(provider.issued, stdout + stderr + readFileSync(file, 'utf8'));
});

test('when the user says no, probe names the step and exits with 2', async () => {
  const { url, provider } = await protectedServer();
  provider.denies = true;
  const { status, stdout } = await readable(url, '--sign-in');
  expect([status, provider.visits.length]).toEqual([2, 1]);
  expect(stdout).toMatch(/Sign-in failed while getting your approval in the browser\..*access_denied/);
});

test('story signs in on an older revision, and its figure shows only the calls', async () => {
  const { url, provider } = await protectedServer();
  const story = storyOf(`title: Who am I?
revision: '2025-11-25'
steps:
  - send: { method: tools/call, params: { name: whoami } }
    caption: The server knows.
`);
  const { status, stdout, stderr } = await story.run(url, '--sign-in', '--scope', 'list call');
  expect([status, provider.visits]).toEqual([0, ['list call']]);
  expect(story.written()).toContain('You sent [hidden]');
  expect(story.written()).not.toMatch(/www-authenticate/i);
  expectNoneOf(provider.issued, stdout + stderr + story.written());
});

test('inspect refreshes an expired token, keeps it over a reconnect, and never sends it to the page', async () => {
  const { url, provider } = await protectedServer();
  const page = await inspected(url, '--sign-in', '--scope', 'list call');
  await page.untilStatus('connected');
  provider.expired.add(provider.issued[0]);
  await page.act({ type: 'restart' });
  expect(await page.callTool('whoami')).toMatchObject({
    state: 'done',
    result: { content: [{ text: 'You sent [hidden]' }] },
  });
  expect([provider.visits.length, provider.expired.size]).toEqual([1, 0]);
  expectNoneOf(provider.issued, page.received() + page.printed());
});
