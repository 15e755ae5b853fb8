import { codeOf, needOnlyMessages, replyTo, resultOf, sent } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { ErrorCode } from '@/lib/protocol/jsonrpc/message';
import type { McpClient } from '@/lib/protocol/mcp/client/client';
import { count } from '@/lib/trace/describe';
import type { Challenge } from './challenge';
import { needHandshakeAnswered, needToolListed, needToolText, textOfResult } from './mcp-evidence';
import { answerOverStdio } from './stages';

const REVISION = '2025-11-25';
const WELCOME = `{"jsonrpc": "2.0", "id": 1, "result": {"protocolVersion": "${REVISION}", "capabilities": {"tools": {}}, "serverInfo": {"name": "tides", "version": "1.0.0"}}}`;
const TOOL =
  '{"name": "get_tide", "inputSchema": {"type": "object", "properties": {"harbour": {"type": "string"}}}}';
const TOOLS = `{"jsonrpc": "2.0", "id": 2, "result": {"tools": [${TOOL}]}}`;

/** As a host does, it asks only for what the server has declared. */
async function findTools(client: McpClient, got: (text: string) => void): Promise<string[]> {
  const { capabilities } = await client.connect();
  const tools = capabilities?.tools ? await client.listTools() : [];
  got(`has ${count(tools.length, 'tool')}`);
  return tools.map(({ name }) => name);
}

export const beTheServer: Challenge = {
  id: 'be-the-server',
  title: 'Be the server',
  lesson: 'inside-a-server',
  task: 'A real client has started you as its MCP server. You have one tool, `get_tide`, with one argument, `harbour`. High tide is at 14:05. Answer the client’s requests one at a time. After each correct reply, it sends the next request.',
  stage: answerOverStdio(REVISION, async (client, got) => {
    if (!(await findTools(client, got)).includes('get_tide')) return;
    await client.callTool('get_tide', { harbour: 'Whitby' });
  }),
  boxes: [
    { label: 'Your first reply', start: '{"jsonrpc": "2.0", "id": 1, "result": {}}', solution: WELCOME },
    { label: 'Your second reply', start: '', solution: TOOLS },
    {
      label: 'Your third reply',
      start: '',
      solution:
        '{"jsonrpc": "2.0", "id": 3, "result": {"content": [{"type": "text", "text": "High tide is at 14:05."}]}}',
    },
  ],
  goals: [
    { text: 'The handshake succeeds and says that you have tools', check: needHandshakeAnswered },
    {
      text: 'The client finds `get_tide` in your list',
      check: (history) => needToolListed(history, 'get_tide'),
    },
    {
      text: 'Calling the tool returns text that contains `14:05`',
      check: (history) => needToolText(history, sent(history, 'tools/call'), '14:05'),
    },
  ],
  hints: [
    'The result of `initialize` needs `protocolVersion`, `capabilities` and `serverInfo`. Say that you have tools with `"capabilities": {"tools": {}}`.',
    'The result of `tools/list` has a `tools` array. Each tool has a `name` and an `inputSchema`, which is a JSON Schema with `"type": "object"`.',
    'The result of `tools/call` has a `content` array, with items such as `{"type": "text", "text": "…"}`.',
  ],
  moral:
    'Those three replies are most of an MCP server. An SDK writes the JSON-RPC around them, and answers routine requests such as `ping` for you.',
};

export const fixStdout: Challenge = {
  id: 'mend-stdout',
  title: 'Find three bugs in a server’s output',
  lesson: 'troubleshooting',
  task: 'A server’s output looks fine in a terminal, but no AI app ever shows its tool. You get to edit what the server writes to stdout after each request. Find the three bugs and fix them.',
  stage: answerOverStdio(REVISION, async (client, got) => void (await findTools(client, got))),
  boxes: [
    { label: 'After initialize', start: `Tide server running on stdio\n${WELCOME}`, solution: WELCOME },
    {
      label: 'After tools/list',
      start: `{\n  "jsonrpc": "2.0",\n  "id": "2",\n  "result": {"tools": [${TOOL}]}\n}`,
      solution: TOOLS,
    },
  ],
  goals: [
    { text: 'Stdout contains only MCP messages', check: (history) => needOnlyMessages(history, 'server') },
    { text: 'The handshake succeeds', check: needHandshakeAnswered },
    {
      text: 'The client finds `get_tide` in your list',
      check: (history) => needToolListed(history, 'get_tide'),
    },
  ],
  hints: [
    'On stdio, stdout is only for MCP messages. A real server should write its start-up message to stderr.',
    'The client splits stdout into lines and parses each line separately, so a message can’t be pretty-printed.',
    'Compare the `id` of the request with the `id` of the reply. `2` and `"2"` are different.',
  ],
  moral:
    'The client never tells the server about any of these bugs, so the server’s author sees nothing wrong. When a tool is missing, read the client’s log.',
};

export const reportFailure: Challenge = {
  id: 'report-failure',
  title: 'Report two kinds of error',
  lesson: 'primitives',
  task: 'You are a server with one tool, `get_tide`. The client asks it about Atlantis, and you have no data for Atlantis. Then the client calls `get_moon`, which doesn’t exist. MCP reports these two failures in different ways, and both of your replies are wrong. Fix them.',
  stage: answerOverStdio(
    REVISION,
    async (client, got) => {
      await client.connect();
      for (const [tool, args] of [['get_tide', { harbour: 'Atlantis' }], ['get_moon']] as const)
        await client.callTool(tool, args).then(
          ({ isError }) => got(isError ? 'the model can try again' : 'thinks that it worked'),
          () => got('the call throws'),
        );
    },
    [WELCOME],
  ),
  boxes: [
    {
      label: 'Your reply about Atlantis',
      start: '{"jsonrpc": "2.0", "id": 2, "error": {"code": -32603, "message": "No tables for Atlantis."}}',
      solution:
        '{"jsonrpc": "2.0", "id": 2, "result": {"content": [{"type": "text", "text": "No tables for Atlantis."}], "isError": true}}',
    },
    {
      label: 'Your reply about get_moon',
      start: '{"jsonrpc": "2.0", "id": 3, "error": "Unknown tool: get_moon"}',
      solution: '{"jsonrpc": "2.0", "id": 3, "error": {"code": -32602, "message": "Unknown tool: get_moon"}}',
    },
  ],
  goals: [
    {
      text: 'The model can read why `get_tide` failed',
      check(history) {
        const request = sent(history, 'tools/call', 'get_tide');
        const { json, packet } = replyTo(history, request);
        need(!json.error, 'A JSON-RPC error stops at the host, and the model may never see it.', packet);
        const answer = resultOf(history, request);
        textOfResult(answer);
        need(answer.result.isError === true, 'Nothing marks the result as a failure.', packet);
      },
    },
    {
      text: 'The unknown tool gets the right JSON-RPC error',
      check(history) {
        const reply = replyTo(history, sent(history, 'tools/call', 'get_moon'));
        const code = codeOf(reply);
        need(code !== undefined, 'No tool ran, so there can be no result.', reply.packet);
        need(
          code === ErrorCode.invalidParams,
          'That is the wrong code. The method exists, but one of its params is wrong.',
          reply.packet,
        );
      },
    },
  ],
  hints: [
    'A tool that ran and failed still returns a `result`. Explain the problem in its `content`, and add `"isError": true`.',
    'A call to a tool that doesn’t exist gets a JSON-RPC `error`, which is an object with a `code` and a `message`.',
    'The method `tools/call` does exist. It is the `name` param that is wrong, so use the code for invalid params, `-32602`.',
  ],
  moral:
    'A result with `isError` goes to the model, which can read it and try something else. A JSON-RPC error goes to the program that sent the request.',
};
