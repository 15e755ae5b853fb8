import { PassThrough } from 'node:stream';
import { LOG_LEVEL_META_KEY } from '@modelcontextprotocol/client';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { describe, onTestFinished } from 'vitest';
import { FEATURES, type Revision } from '@/lib/protocol/mcp/revisions';
import type { McpServer } from '@/lib/protocol/mcp/server/server';
import { stdioServer } from '@/lib/protocol/mcp/stdio';
import { onPort } from '../on-port';
import { officialClient } from './official-client';
import { officialHttpTransport, WAYS, type Way } from './official-transports';
import { ourTwin } from './our-twin';
import { Holds } from './twin';
import { ANSWERS, checkTwin, type Joined } from './twin-checks';

// The official SDK's client against our server.

async function transportTo(server: McpServer, way: Way) {
  if (way !== 'stdio') {
    const { origin, stop } = await onPort(server);
    onTestFinished(stop);
    return officialHttpTransport(way, origin);
  }
  const [stdin, stdout] = [new PassThrough({ encoding: 'utf8' }), new PassThrough()];
  // As on a real pipe, what is written arrives in a later turn.
  const program = stdioServer(server)({
    stdout: (text) => setImmediate(() => stdout.write(text)),
    stderr() {},
    exit() {},
  });
  stdin.on('data', program.stdin);
  onTestFinished(program.stop);
  // The SDK's line framing on two streams, which serves either end.
  return new StdioServerTransport(stdout, stdin);
}

async function join(way: Way, revision: Revision): Promise<Joined> {
  const modern = FEATURES[revision].era === 'modern';
  const holds = new Holds();
  const heard: Joined['heard'] = [];
  const client = officialClient(revision, { capabilities: { sampling: {}, elicitation: {}, roots: {} } });
  client.setRequestHandler('sampling/createMessage', () => ANSWERS.sampling);
  client.setRequestHandler('elicitation/create', () => ANSWERS.elicitation);
  client.setRequestHandler('roots/list', () => ANSWERS.roots);
  for (const name of ['message', 'resources/updated', 'tools/list_changed'])
    client.setNotificationHandler(`notifications/${name}`, (notification) => void heard.push(notification));
  await client.connect(await transportTo(ourTwin(holds), way));
  onTestFinished(() => client.close());

  let _meta: object | undefined;
  return {
    holds,
    heard,
    subscribe: (uri) =>
      modern
        ? client.listen({ toolsListChanged: true, resourceSubscriptions: [uri] })
        : client.subscribeResource({ uri }),
    client: {
      listTools: async () => (await client.listTools()).tools,
      listResources: async () => (await client.listResources()).resources,
      listTemplates: async () => (await client.listResourceTemplates()).resourceTemplates,
      listPrompts: async () => (await client.listPrompts()).prompts,
      callTool: (name, args, { signal, onProgress } = {}) =>
        client.callTool({ name, arguments: args, _meta }, { signal, onprogress: onProgress }),
      readResource: (uri) => client.readResource({ uri }),
      getPrompt: (name, args) => client.getPrompt({ name, arguments: args }),
      async complete({ prompt, template }, name, value) {
        const ref = prompt ? { type: 'ref/prompt', name: prompt } : { type: 'ref/resource', uri: template };
        return (await client.complete({ ref, argument: { name, value } })).completion.values;
      },
      async setLogLevel(level) {
        if (modern) _meta = { [LOG_LEVEL_META_KEY]: level };
        else await client.setLoggingLevel(level);
      },
    },
  };
}

describe.each(WAYS)('%s, %s', (way, revision) => checkTwin(revision, () => join(way, revision)));
