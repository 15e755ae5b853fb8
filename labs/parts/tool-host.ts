import type { Tool } from '@modelcontextprotocol/server';
import { emptyReply, jsonReply, type Http } from '@/lib/protocol/http';
import { ErrorCode, isObject, RpcError, type JsonObject } from '@/lib/protocol/jsonrpc/message';
import { Responder, type Router } from '@/lib/protocol/jsonrpc/responder';
import { isModern, META } from '@/lib/protocol/mcp/modern/wire';
import { FEATURES, LATEST } from '@/lib/protocol/mcp/revisions';
import { ToolError } from '@/lib/protocol/mcp/server/definitions';
import type { Stage } from '../runtime/stage';
import { API, LINK } from './cast';
import type { Ticket } from './tickets';

// A small MCP server for the learner's client. `McpServer` and its schema validator would add about 20 kB to every lab.

export interface TextTool extends Tool {
  /** Returns the text of each block of the result. */
  run(args: JsonObject): string[];
}

const CACHE_HINTS = { ttlMs: 60_000, cacheScope: 'public' };
const SERVER_META = { [META.serverInfo]: { name: 'tickets', version: '1.0.0' } };

function callTool(tools: TextTool[], { name, arguments: args }: JsonObject): JsonObject {
  const tool = tools.find((each) => each.name === name);
  if (!tool) throw new RpcError(ErrorCode.invalidParams, `Unknown tool: ${String(name)}`);
  try {
    return { content: tool.run(isObject(args) ? args : {}).map((text) => ({ type: 'text', text })) };
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
    return { content: [{ type: 'text', text: error.message }], isError: true };
  }
}

function routeTo(tools: TextTool[]): Router {
  const methods = new Map<string, (params: JsonObject) => JsonObject>([
    ['server/discover', () => ({ ...CACHE_HINTS, supportedVersions: [LATEST], capabilities: { tools: {} } })],
    ['tools/list', () => ({ ...CACHE_HINTS, tools: tools.map((tool) => ({ ...tool, run: undefined })) })],
    ['tools/call', (params) => callTool(tools, params)],
  ]);
  return (request) => {
    if (!isModern(request))
      throw new RpcError(
        ErrorCode.invalidParams,
        `This server speaks only ${LATEST}. Give your client the option versionNegotiation: { mode: 'auto' }.`,
      );
    const method = methods.get(request.method);
    return (
      method &&
      ((params) => ({ resultType: 'complete', ...method(params as JsonObject), _meta: SERVER_META }))
    );
  };
}

/** Puts an MCP server with these tools at `API`. */
export function hostTools(stage: Stage, tools: TextTool[]): void {
  const route = routeTo(tools);
  const host: Http = async ({ method, body = '' }) => {
    if (method !== 'POST') return emptyReply(405);
    const answer = await new Responder({ dialect: FEATURES[LATEST].dialect, route }).answer(body);
    return answer ? jsonReply(answer.text) : emptyReply(202);
  };
  stage.hosts.set(API, stage.network.connect('client', 'server', host, { ...LINK, protocol: 'mcp' }));
}

/** A tool that takes one string. */
function textTool(
  name: string,
  description: string,
  argument: string,
  run: (value: string) => string[],
): TextTool {
  return {
    name,
    description,
    inputSchema: { type: 'object', properties: { [argument]: { type: 'string' } }, required: [argument] },
    run({ [argument]: value }) {
      if (typeof value !== 'string') throw new ToolError(`The argument "${argument}" must be a string.`);
      return run(value);
    },
  };
}

/** The tools of a ticket tracker. `find_ticket` answers with an id such as `#7`, which the others take. */
export function trackerTools(tickets: Ticket[]): Record<'find' | 'read' | 'list', TextTool> {
  return {
    find: textTool('find_ticket', 'Find the id of a ticket.', 'word', (word) => {
      const ticket = tickets.find(({ title }) => title.toLowerCase().includes(word.toLowerCase()));
      if (!ticket) throw new ToolError(`No ticket mentions ${word}.`);
      return [`#${ticket.id}`];
    }),
    read: textTool('read_ticket', 'Read one ticket.', 'id', (id) => {
      const ticket = tickets.find((each) => `#${each.id}` === id);
      if (!ticket) throw new ToolError(`There is no ticket ${id}.`);
      return [`${ticket.title} (${ticket.status})`];
    }),
    list: textTool('list_tickets', 'List tickets by status.', 'status', (status) =>
      tickets.filter((ticket) => ticket.status === status).map(({ id, title }) => `#${id} ${title}`),
    ),
  };
}
