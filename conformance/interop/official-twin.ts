import {
  fromJsonSchema,
  inputRequired,
  McpServer,
  ResourceTemplate,
  type InputRequest,
  type ServerNotifier,
} from '@modelcontextprotocol/server';
import type { JsonObject } from '@/lib/protocol/jsonrpc/message';
import { FEATURES, type Revision } from '@/lib/protocol/mcp/revisions';
import { needs, says, STRING, text } from '../parts';
import {
  INFO,
  NOTE_TEMPLATE,
  NOTES,
  noteUri,
  PAGE_SIZE,
  PLACE,
  QUESTIONS,
  SUM,
  TERMS,
  type Holds,
} from './twin';

const schema = (json: object): ReturnType<typeof fromJsonSchema<JsonObject>> =>
  fromJsonSchema<JsonObject>(json);

/** `notifier` gives the endpoint's own, where each request has a server to itself. */
export function officialTwin(
  revision: Revision,
  holds: Holds,
  notifier?: () => ServerNotifier | undefined,
): McpServer {
  const twin = new McpServer(INFO, {
    capabilities: { logging: {}, completions: {}, resources: { subscribe: true } },
    supportedProtocolVersions: [revision],
  });
  const { server } = twin;
  const subscribed = new Set<string>();

  twin.registerTool('add', { inputSchema: schema(TERMS), outputSchema: schema(SUM) }, ({ a, b }) => {
    const structuredContent = { sum: Number(a) + Number(b) };
    return { ...says(structuredContent), structuredContent };
  });
  twin.registerTool('locate', { inputSchema: schema(PLACE) }, (args) => says(args));
  twin.registerTool('count', {}, async ({ mcpReq }) => {
    const progressToken = mcpReq._meta?.progressToken;
    for (const progress of [1, 2])
      await mcpReq.notify({
        method: 'notifications/progress',
        params: { progressToken, progress, total: 2 },
      });
    return says('Counted.');
  });
  twin.registerTool('log', {}, async ({ mcpReq }) => {
    for (const level of ['info', 'error'] as const) await mcpReq.log(level, level);
    return says('Logged.');
  });
  twin.registerTool('hold', {}, ({ mcpReq }) => holds.until(mcpReq.signal).then(() => says('Stopped.')));
  twin.registerTool('change', {}, async () => {
    const endpoint = notifier?.();
    // In the modern era the SDK filters by subscription. Before it, that is the server's own job.
    for (const uri of FEATURES[revision].era === 'modern' ? NOTES.map(noteUri) : subscribed)
      await (endpoint ? endpoint.resourceUpdated(uri) : server.sendResourceUpdated({ uri }));
    await (endpoint ? endpoint.toolsChanged() : server.sendToolListChanged());
    return says('Changed.');
  });
  for (const [name, question] of Object.entries(QUESTIONS)) {
    twin.registerTool(name, {}, ({ mcpReq: { inputResponses } }) =>
      inputResponses
        ? says(inputResponses.question)
        : inputRequired({ inputRequests: { question: question as InputRequest } }),
    );
  }

  for (const name of NOTES)
    twin.registerResource(name, noteUri(name), {}, ({ href }) => ({ contents: [{ uri: href, text: name }] }));
  twin.registerResource(
    'note',
    new ResourceTemplate(NOTE_TEMPLATE, { list: undefined }),
    {},
    ({ href }, { name }) => ({
      contents: [{ uri: href, text: String(name) }],
    }),
  );
  twin.registerPrompt('explain', { argsSchema: schema(needs({ name: STRING })) }, ({ name }) => ({
    messages: [{ role: 'user', content: text(`Explain ${name}.`) }],
  }));

  // The SDK leaves paging, and a session's subscriptions, to these handlers.
  server.setRequestHandler('resources/list', ({ params }) => {
    const from = Number(params?.cursor ?? 0);
    const to = from + PAGE_SIZE;
    return {
      resources: NOTES.slice(from, to).map((name) => ({ uri: noteUri(name), name })),
      ...(to < NOTES.length && { nextCursor: `${to}` }),
    };
  });
  server.setRequestHandler('resources/subscribe', ({ params }) => (subscribed.add(params.uri), {}));
  server.setRequestHandler('resources/unsubscribe', ({ params }) => (subscribed.delete(params.uri), {}));
  server.setRequestHandler('completion/complete', ({ params }) => ({
    completion: { values: NOTES.filter((name) => name.startsWith(params.argument.value)) },
  }));
  return twin;
}
