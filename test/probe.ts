import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { NodeStreamableHTTPServerTransport, toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { onTestFinished } from 'vitest';
import { probeRemote } from '@/cli/probe/remote';
import { reportOn } from '@/cli/probe/report';
import { targetOf, type Remote } from '@/cli/connect/target';
import { FEATURES, type Revision } from '@/lib/protocol/mcp/revisions';
import { COMMAND } from './command';

// Runs `wirewalk probe`, and makes servers for it to meet.

export const SOUND = { status: 0, verdict: 'clean', connected: true, failures: [], findings: [] };

export async function readable(...args: string[]) {
  const child = spawn(process.execPath, [COMMAND, 'probe', ...args]);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { status, stdout, stderr };
}

export async function probe(...args: string[]) {
  const { status, stdout } = await readable('--json', ...args);
  return { status, ...JSON.parse(stdout) };
}

/** The report alone, made in this process, which is much quicker. */
export async function reportFor(url: string, ...headers: string[]) {
  const target = targetOf([url], [], headers) as Remote;
  return reportOn(target, await probeRemote(target, 30_000)).report;
}

/** Gives the URL of its `/mcp`. As in Express, a listener that throws answers 500 with the error. */
export async function serve(listener: RequestListener): Promise<string> {
  const server = createServer(async (request, response) => {
    try {
      await listener(request, response);
    } catch (error) {
      response.writeHead(500).end(String(error));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`;
}

export function officialServer(revision: Revision, onCall = () => {}): McpServer {
  const server = new McpServer(
    { name: 'official', version: '1.0.0' },
    { supportedProtocolVersions: [revision] },
  );
  server.registerTool('launch', { description: 'Must not be called' }, () => (onCall(), { content: [] }));
  return server;
}

/** Streamable HTTP with a transport for each session, as the SDK's documentation has it. */
export function withSessions(create: () => McpServer): RequestListener {
  const sessions = new Map<unknown, NodeStreamableHTTPServerTransport>();
  return async (request, response) => {
    let transport = sessions.get(request.headers['mcp-session-id']);
    if (!transport) {
      transport = new NodeStreamableHTTPServerTransport({
        sessionIdGenerator: randomUUID,
        onsessioninitialized: (id) => void sessions.set(id, transport),
      });
      if (request.headers['mcp-method'] === undefined) await create().connect(transport);
    }
    await transport.handleRequest(request, response);
  };
}

/** A healthy server on the official SDK. */
export function official(revision: Revision, onCall?: () => void): RequestListener {
  const create = () => officialServer(revision, onCall);
  return FEATURES[revision].era === 'modern' ? toNodeHandler(createMcpHandler(create)) : withSessions(create);
}
