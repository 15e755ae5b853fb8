import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { StreamableHTTPClientTransport, type ElicitResult } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { officialClient } from '@/conformance/interop/official-client';
import type { Revision } from '@/lib/protocol/mcp/revisions';
import { textIn } from '../parts/mcp-evidence';

// The finished tracker, outside the simulation, with the official client.

const [MODERN, LEGACY] = ['2026-07-28', '2025-11-25'] as const;
const YES: ElicitResult = { action: 'accept', content: { confirm: true } };
const STDIO = `
  import { serveStdio } from '@modelcontextprotocol/server/stdio';
  import createServer from './server.js';
  serveStdio(createServer);`;

let folder: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'tracker-'));
  for (const from of ['labs/shared', 'labs/ask-the-user/solution']) cpSync(from, folder, { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'stdio.js'), STDIO);
});

afterEach(() => rmSync(folder, { recursive: true }));

async function transportFor(via: string) {
  if (via === 'stdio')
    return new StdioClientTransport({ command: process.execPath, args: [join(folder, 'stdio.js')] });
  const handler = createMcpHandler((await import(join(folder, 'server.js'))).default);
  return new StreamableHTTPClientTransport(new URL('http://localhost/mcp'), {
    fetch: (url, init) => handler.fetch(new Request(url, init)),
  });
}

/** The user gives `answers` in turn. Without them, the client can't show forms. */
async function connect(via: string, revision: Revision, answers?: ElicitResult[]) {
  const client = officialClient(revision, { capabilities: answers ? { elicitation: {} } : {} });
  if (answers) client.setRequestHandler('elicitation/create', () => answers.shift() ?? { action: 'cancel' });
  await client.connect(await transportFor(via));
  onTestFinished(() => client.close());
  expect(client.getNegotiatedProtocolVersion()).toBe(revision);
  return (name: string, args = {}) => client.callTool({ name, arguments: args }).then(textIn, String);
}

test.each([
  ['stdio', MODERN],
  ['stdio', LEGACY],
  ['HTTP', MODERN],
])('on %s in %s, a ticket is deleted only after a yes', async (via, revision) => {
  const call = await connect(via, revision, [{ action: 'decline' }, YES]);
  expect(await call('delete_ticket', { id: 7 })).toContain('Kept #7');
  expect(await call('delete_ticket', { id: 7 })).toBe('Deleted #7.');
  expect(await call('list_tickets')).toBe('#9 Export loses dates');
});

test.each([
  ['stdio', MODERN, undefined],
  ['stdio', LEGACY, undefined],
  ['HTTP', MODERN, undefined],
  // The SDK serves the 2025 versions over HTTP without sessions, so it has no way to ask even a willing client.
  ['HTTP', LEGACY, [YES]],
])('on %s in %s, a client that can’t be asked can still close tickets', async (via, revision, answers) => {
  const call = await connect(via, revision, answers);
  expect(await call('delete_ticket', { id: 7 })).toContain('Cannot request input');
  expect(await call('close_ticket', { id: 9 })).toBe('Closed #9.');
  expect(await call('list_tickets')).toBe('#7 Login page is slow');
});
