import type { Tool } from '@modelcontextprotocol/server';
import type { JsonObject } from '@/lib/protocol/jsonrpc/message';
import { McpClient } from '@/lib/protocol/mcp/client/client';
import { FEATURES, isRevision, revisionsOf } from '@/lib/protocol/mcp/revisions';
import { realClock } from '@/mocks/real-world';
import { text } from '../parts';
import { FINISHED } from './finished';
import { checkOutcome, signedInHttp } from './signing-in';

// The program that the suite starts for each client scenario. It uses all that the server offers.

type ToolCall = { name: string; arguments: JsonObject };

const {
  MCP_CONFORMANCE_PROTOCOL_VERSION: revision,
  MCP_CONFORMANCE_SCENARIO: scenario = '',
  MCP_CONFORMANCE_CONTEXT: context = '{}',
} = process.env;
if (!isRevision(revision)) throw new Error(`The suite asked for the unknown revision ${revision}.`);

const SAMPLES: JsonObject = { string: 'tide', number: 2, integer: 2, boolean: true };

/** A value for each required field. */
function fillIn(schema: unknown): JsonObject {
  const { required = [], properties = {} } = schema as {
    required?: string[];
    properties?: Record<string, { type: string }>;
  };
  return Object.fromEntries(required.map((name) => [name, SAMPLES[properties[name]?.type ?? 'string']]));
}

function callsFor(tools: Tool[]): ToolCall[] {
  if (scenario === 'json-schema-2020-12-preservation') {
    const schema = tools.find(({ name }) => name === 'json_schema_2020_12_tool')?.inputSchema;
    return [{ name: 'json_schema_echo', arguments: { schema } }];
  }
  // Its tool is there to be listed, and its server takes no calls.
  if (scenario === 'json-schema-ref-no-deref') return [];
  const { toolCalls } = JSON.parse(context) as { toolCalls?: ToolCall[] };
  return toolCalls ?? tools.map(({ name, inputSchema }) => ({ name, arguments: fillIn(inputSchema) }));
}

const endpoint = new URL(process.argv.at(-1) ?? '');
const http = await signedInHttp(endpoint, scenario, JSON.parse(context));
const client = new McpClient({
  via: { http, url: endpoint.pathname },
  clock: realClock,
  info: { name: 'wirewalk', version: '1.0.0' },
  revisions: revisionsOf(FEATURES[revision].era),
  handlers: {
    elicitation: ({ requestedSchema }) => ({ action: 'accept', content: fillIn(requestedSchema) }),
    sampling: () => ({ role: 'assistant', content: text('Hello.'), model: 'none' }),
    roots: () => ({ roots: [] }),
  },
});

async function useEverything(): Promise<void> {
  const { capabilities } = await client.connect();
  if (capabilities.tools)
    for (const call of callsFor(await client.listTools())) await client.callTool(call.name, call.arguments);
  if (capabilities.resources)
    for (const { uri } of await client.listResources()) await client.readResource(uri);
  if (capabilities.prompts) for (const { name } of await client.listPrompts()) await client.getPrompt(name);
}

await checkOutcome(scenario, useEverything());
await client.close();
console.log(FINISHED);
