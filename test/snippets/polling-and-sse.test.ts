import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { createApiListener } from '@/cli/serve/api-listener';
import { createApi } from '@/mocks/api';
import { Project } from '@/mocks/project';
import { realClock, secureId } from '@/mocks/real-world';

const PATIENT = { timeout: 60_000, interval: 100 };

function run(snippet: string, ...args: string[]) {
  const child = spawn(
    process.execPath,
    ['--experimental-eventsource', '--no-warnings', `examples/snippets/${snippet}.mjs`, ...args],
    { env: { ...process.env, PORT: '0' }, stdio: ['pipe', 'pipe', 'inherit'] },
  );
  onTestFinished(() => void child.kill());
  let printed = '';
  child.stdout.on('data', (text) => (printed += text));
  return { printed: () => printed, type: (line: string) => child.stdin.write(`${line}\n`) };
}

/** Runs a server snippet, which prints its URL and publishes each line that is typed. */
async function serve(snippet: string) {
  const server = run(snippet);
  await expect.poll(server.printed, PATIENT).toMatch(/\n/);
  return { ...server, url: server.printed().trim() };
}

async function serveApi() {
  const project = new Project();
  const server = createServer(createApiListener(createApi(realClock, secureId, project)));
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { project, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** Keeps making events until the client has connected and printed one. */
function eventually(client: { printed(): string }, publish: () => unknown) {
  return expect.poll(async () => (await publish(), client.printed()), PATIENT);
}

test.each(['polling', 'sse', 'json-rpc', 'mcp'])('watch-by-%s hears that its file changed', async (way) => {
  const { project, url } = await serveApi();
  await eventually(run(`watch-by-${way}`, url), () => project.edit('README.md')).toMatch(
    way === 'json-rpc' ? /It changed! [^]*Line \d+/ : /It changed!/,
  );
});

test('post-and-listen gets its own comment back on the stream', async () => {
  const client = run('post-and-listen', (await serveApi()).url);
  await expect.poll(client.printed, PATIENT).toBe("New: { comment: 'Hello' }\n");
});

test('the long polling server holds a request until there is an event, and keeps its log', async () => {
  const server = await serve('long-poll-server');
  const poll = async (after: number) => (await fetch(`${server.url}?after=${after}`)).json();
  server.type('one');
  expect(await poll(0)).toEqual({ events: [{ id: 1, data: 'one' }], cursor: 1 });
  const held = poll(1);
  expect(await poll(0)).toMatchObject({ cursor: 1 });
  server.type('two');
  expect(await held).toEqual({ events: [{ id: 2, data: 'two' }], cursor: 2 });
});

test('the polling client gets each event once', { tags: ['full'] }, async () => {
  const server = await serve('long-poll-server');
  const client = run('poll-client', server.url);
  server.type('one');
  await expect.poll(client.printed, PATIENT).toContain('one');
  server.type('two');
  await expect.poll(client.printed, PATIENT).toBe("{ id: 1, data: 'one' }\n{ id: 2, data: 'two' }\n");
});

test.each(['sse-client', 'sse-with-fetch'])('%s reads the SSE server, which can replay', async (name) => {
  const server = await serve('sse-server');
  await eventually(run(name, server.url), () => server.type('hello')).toMatch(/^\d+ { text: 'hello/);
  let replayed = '';
  const { body } = await fetch(server.url, { headers: { 'Last-Event-ID': '0' } });
  for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? [])
    if ((replayed += text).includes('hello')) break;
  expect(replayed).toMatch(/^retry: 2000\nid: 0\n\nid: 1\ndata: {"text":"hello/);
});

test('sse-client hears a named event in its own listener', async () => {
  const { url } = await serveApi();
  const publish = () => fetch(`${url}/api/publish?event=build`, { method: 'POST', body: '{"ok":true}' });
  await eventually(run('sse-client', `${url}/api/events`), publish).toMatch(
    /^A build finished: { ok: true }/,
  );
});
