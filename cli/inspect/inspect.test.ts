import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { get, type IncomingMessage, type RequestListener } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import type { Sent } from '@/lib/trace/format';
import { wireText } from '@/lib/trace/http-text';
import { startServer, wirewalk } from '@/test/command';
import { EVERYTHING, tickets, unruly } from '@/test/inspect';
import { inspected } from '@/test/inspect-api';
import { createServer } from '@/test/inspected/tickets.mjs';
import { serve, withSessions } from '@/test/probe';
import { scratchPath } from '@/test/scratch';

const [MODERN, LEGACY] = ['2026-07-28', '2025-11-25'];
const FULL = { tags: ['full'] };

function overHttp(revision: string): RequestListener {
  const create = () => createServer(revision);
  return revision === MODERN ? toNodeHandler(createMcpHandler(create)) : withSessions(create);
}

/** A process that has been killed may stay in the table until its new parent reaps it. */
function isRunning(pid: string): boolean {
  return /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout.trim());
}

test.each([
  ['stdio', MODERN],
  ['stdio', LEGACY],
  ['http', MODERN],
  ['http', LEGACY],
])('lists, calls, asks and cancels on the official SDK over %s in %s', async (via, revision) => {
  const page = await inspected(...(via === 'http' ? [await serve(overHttp(revision))] : tickets(revision)));
  await page.untilStatus('connected');
  expect(page.session).toMatchObject({
    via,
    name: 'tickets',
    version: '1.2.0',
    revision,
    problem: undefined,
  });
  expect(
    page.offers
      .map(({ name }) => name)
      .sort()
      .join(),
  ).toBe('delete_ticket,guide,open_ticket,reindex,triage');
  expect(page.wire()).not.toContain('tools/call');

  expect(await page.callTool('open_ticket', { title: 'Printer' })).toMatchObject({
    state: 'done',
    result: { content: [{ text: 'Opened “Printer”.' }] },
  });
  expect(await page.callTool('open_ticket', { title: 7 })).toMatchObject({ state: 'failed' });

  await page.startTool('delete_ticket');
  await page.until(() => page.questions.length === 1);
  expect(page.questions[0]).toMatchObject({ message: 'Why?', schema: { required: ['reason'] } });
  await page.act({
    type: 'answer',
    question: page.questions[0].id,
    action: 'accept',
    content: { reason: 'spam' },
  });
  const deleted = await page.untilAnswered();
  expect(deleted.result).toMatchObject({ content: [{ text: 'Deleted, because spam.' }] });
  expect(page.textAt(page.log.locate(deleted).reply)).toContain('Deleted, because spam.');

  await page.startTool('reindex');
  await page.until(() => page.calls[0].progress);
  expect(page.calls[0]).toMatchObject({ state: 'running', text: 'Reading', progress: { done: 1, total: 4 } });
  await page.act({ type: 'cancel', call: page.calls[0].id });
  expect(await page.untilAnswered()).toMatchObject({ state: 'cancelled' });
  const closes = via === 'http' && revision === MODERN;
  await page.until(() => page.wire().includes(closes ? '"part":"close"' : 'notifications/cancelled'));
  expect(page.log.findings().map(({ rule }) => rule)).toEqual(['tool-arguments-refused']);
});

test('works with server-everything, and lists the tools that it adds after the handshake', FULL, async () => {
  const page = await inspected(...EVERYTHING);
  await page.until(() => page.offers.some(({ name }) => name === 'trigger-elicitation-request'));
  expect((await page.callTool('get-sum', { a: 2, b: 3 })).result).toMatchObject({
    content: [{ text: expect.stringContaining('5') }],
  });
});

test('works over HTTP+SSE, where a request goes to a path that the server names', FULL, async () => {
  const { url, stop } = await startServer();
  onTestFinished(stop);
  const page = await inspected(`${url}/api/mcp-sse`);
  const call = await page.callTool('search_files', { query: 'the' });
  expect(call).toMatchObject({ state: 'done' });
  const { request, reply } = page.log.locate(call);
  expect(page.textAt(reply)).toContain('"result"');
  const sent = page.log.trace.entries.find((entry) => entry.type === 'sent' && entry.id === request?.packet);
  await page.act({ type: 'resend', text: wireText(sent as Sent).replace(/"id":\d+/, '"id":"again"') });
  await page.until(() => page.wire().match(/again/g)?.length === 2);
  expect(page.log.findings().filter(({ severity }) => severity === 'error')).toEqual([]);
});

test('a restart lists the edited server’s tools, and keeps the earlier traffic', async () => {
  const file = scratchPath('tool.txt');
  writeFileSync(file, 'before_edit');
  const page = await inspected(...tickets(MODERN, file));
  await page.untilStatus('connected');
  writeFileSync(file, 'after_edit');
  await Promise.all([page.act({ type: 'restart' }), page.act({ type: 'restart' })]);
  expect(await page.callTool('after_edit')).toMatchObject({ state: 'done' });
  expect(page.offers.map(({ name }) => name)).not.toContain('before_edit');
  expect(page.wire()).toContain('before_edit');
  expect(page.log.findings()).toEqual([]);
});

describe('a server that goes wrong', () => {
  test.each([
    ['never answers', ['--timeout', '1', ...unruly('mute')], /did not answer .+ within 1 s/],
    ['cannot start', unruly('broken'), /ended \(exit 1\)/],
    ['does not exist', ['--', 'no-such-command-here'], /no-such-command-here/],
  ])('is reported if it %s', async (_, args, problem) => {
    const page = await inspected(...args);
    await page.untilStatus('stopped');
    expect(page.session.problem).toMatch(problem);
    expect(page.wire()).toContain('spawn');
    expect((await page.startTool('hang')).status).toBe(409);
  });

  test('is reported if it crashes, and is not started again until the user asks', async () => {
    const page = await inspected(...unruly());
    expect(await page.callTool('crash')).toMatchObject({
      state: 'lost',
      text: expect.stringContaining('exit 1'),
    });
    await page.untilStatus('stopped');
    expect(page.log.findings()[0]).toMatchObject({ severity: expect.not.stringMatching('note') });
    expect(page.wire()).toContain('The database is gone');
    expect(page.wire().match(/spawn /g)).toHaveLength(1);

    await page.act({ type: 'restart' });
    expect(await page.callTool('pollute')).toMatchObject({ state: 'done' });
    expect(page.log.findings().map(({ quote }) => quote)).toEqual(['Debugging']);
  });

  test('keeps its connection after a reply that is too large to read', async () => {
    const page = await inspected(...unruly());
    expect((await page.callTool('huge')).text).toContain('over the limit of 1 MB');
    expect(await page.callTool('markup')).toMatchObject({ state: 'done' });
    expect(page.printed()).not.toMatch(/onerror|\p{Cc}\[/u);
  });

  test('is stopped if it floods, and its traffic is kept until a restart', FULL, async () => {
    const page = await inspected(...unruly());
    await page.startTool('flood');
    await page.untilStatus('stopped');
    expect(page.session.problem).toContain('as much as Wirewalk keeps');
    await page.until(() => page.log.trace.entries.length >= 500_000);
    await page.act({ type: 'restart' });
    await page.untilStatus('connected');
    expect(page.log.trace.entries.length).toBeLessThan(100);
  });

  test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM'] as const)(
    'leaves no process behind after a restart or %s',
    { tags: ['full'] },
    async (signal) => {
      const page = await inspected(...unruly());
      const pids = () => [...page.wire().matchAll(/pids (\d+) (\d+)/g)].flatMap((match) => match.slice(1));
      await page.until(() => pids().length === 2);
      await page.act({ type: 'restart' });
      await page.until(() => pids().length === 4);
      await vi.waitFor(() => expect(pids().map(isRunning)).toEqual([false, false, true, true]), 30_000);
      await page.stop(signal);
      await vi.waitFor(() => expect(pids().filter(isRunning)).toEqual([]), 30_000);
    },
  );
});

describe('the page’s access', () => {
  test('needs the token, and the right Host and Origin', async () => {
    const page = await inspected(...tickets(MODERN));
    const { hostname, port } = new URL(page.url);
    const statusOf = async (path: string, headers: Record<string, string>) => {
      const [response] = (await once(get({ hostname, port, path, headers }), 'response')) as [
        IncomingMessage,
      ];
      return response.resume().statusCode;
    };
    const authorization = `Bearer ${page.token}`;
    expect(hostname).toBe('127.0.0.1');
    expect(await statusOf('/api/inspect/updates', { authorization })).toBe(200);
    for (const path of ['/api/inspect/updates', '/api/inspect/actions', '/api/mcp']) {
      expect(await statusOf(path, {})).toBe(401);
      expect(await statusOf(path, { authorization: `${authorization}x` })).toBe(401);
    }
    expect(await statusOf('/api/inspect/updates', { authorization, host: 'example.com' })).toBe(403);
    expect(await statusOf('/api/inspect/updates', { authorization, origin: 'https://example.com' })).toBe(
      403,
    );
    expect(await statusOf('/api/inspect/updates?entryCount=-1', { authorization })).toBe(400);
    expect((await page.act({ type: 'restart', command: ['node'] } as never)).status).toBe(400);
  });

  test('reaches only the URL on the command line, and never sees its secrets', async () => {
    const requests: string[] = [];
    const mcp = overHttp(MODERN);
    const url = await serve((request, response) => {
      requests.push(`${request.url} ${request.headers.authorization}`);
      if (request.headers['x-echo'] === undefined) return mcp(request, response);
      response.writeHead(200, {
        'Content-Type': 'text/event-stream',
        'X-Seen': request.headers.authorization,
      });
      response.write('data: s3cret-', () => setTimeout(() => response.end('t0ken, end of echo\n\n'), 50));
    });
    const page = await inspected(`${url}?key=qu3ry-key`, '--header', 'Authorization: Bearer s3cret-t0ken');
    const { result } = await page.callTool('open_ticket', { title: 's3cret-t0ken' });
    expect(result).toMatchObject({ content: [{ text: 'Opened “[hidden]”.' }] });

    const resend = (path: string) =>
      page.act({ type: 'resend', text: `POST ${path}\nX-Echo: 1\nauthorization: Bearer [hidden]\n\n{}` });
    for (const path of ['/admin', '/mcp', url]) expect((await resend(path)).status).toBe(409);
    await resend('/mcp?key=[hidden]');
    await page.until(() => page.wire().includes('end of echo'));
    expect(new Set(requests)).toEqual(new Set(['/mcp?key=qu3ry-key Bearer s3cret-t0ken']));
    expect(page.received() + page.printed()).not.toMatch(/s3cret|t0ken|qu3ry/);
  });

  test('can call a tool whose name holds a header’s value, and a value like `true` breaks no message', async () => {
    const flags = ['--header', 'X-Team: open_tick', '--header', 'X-Debug: true'];
    const page = await inspected(await serve(overHttp(MODERN)), ...flags);
    await page.untilStatus('connected');
    expect(await page.callTool('[hidden]et', { title: 'Printer', urgent: true })).toMatchObject({
      state: 'done',
    });
    expect(page.wire()).toContain('"x-debug":"[hidden]"');
    expect(page.received()).not.toContain('open_tick');
    expect(page.log.findings().filter(({ severity }) => severity === 'error')).toEqual([]);
  });

  test('does not follow a redirect to another origin', async () => {
    const elsewhere = vi.fn<RequestListener>((_, response) => response.end());
    const Location = await serve(elsewhere);
    const page = await inspected(await serve((_, response) => response.writeHead(307, { Location }).end()));
    await page.untilStatus('stopped');
    expect(page.session.problem).toContain('another origin');
    expect(elsewhere).not.toHaveBeenCalled();
  });
});

test.each([
  [[], 'Name one server: wirewalk inspect <url>'],
  [['--follow', 'run.jsonl', '--', 'node'], '--follow takes the name of one file'],
  [['--follow', '.'], 'it is not a file'],
  [['--port', 'x', '--', 'node'], 'The port must be a number'],
  [['--header', 'A: b', '--', 'node'], '--header works only with a URL'],
])('explains the mistake in %j', (args, message) => {
  expect(wirewalk('inspect', ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
