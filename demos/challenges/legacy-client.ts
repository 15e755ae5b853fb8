import { InitializeRequestParamsSchema } from '@modelcontextprotocol/core';
import {
  headerOf,
  needAccepted,
  quote,
  resultOf,
  saidBy,
  sent,
  someCall,
  type Answered,
  type Said,
} from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { SESSION_HEADER } from '@/lib/protocol/mcp/legacy/http-client';
import type { History } from '@/lib/trace/history';
import type { Challenge } from './challenge';
import { needToolToSay, shaped } from './mcp-evidence';
import { askOverHttp, askOverStdio } from './stages';

const REVISION = '2025-11-25';
const INITIALIZE = `{"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"protocolVersion": "${REVISION}", "capabilities": {}, "clientInfo": {"name": "by-hand", "version": "1.0.0"}}}`;
const INITIALIZED = '{"jsonrpc": "2.0", "method": "notifications/initialized"}';
const LIST_TOOLS = '{"jsonrpc": "2.0", "id": 2, "method": "tools/list"}';

function initialized(history: History): Answered {
  return someCall(history, ['initialize'], (request) => resultOf(history, request));
}

function ready(history: History): Said {
  const said = sent(history, 'notifications/initialized');
  need(
    said.json.id === undefined,
    'It has an `id`, which makes it a request and not a notification.',
    said.packet,
  );
  need(said.json.jsonrpc === '2.0', 'It needs `"jsonrpc": "2.0"`.', said.packet);
  return said;
}

function needListAfterReady(history: History): Answered {
  return someCall(history, ['tools/list'], (request) => {
    const answer = resultOf(history, request);
    const { packet } = ready(history);
    const before = saidBy(history, 'client').filter((said) => said.packet.order <= request.packet.order);
    need(packet.order <= request.packet.order, 'It was sent before the handshake was over.', request.packet);
    need(
      before.filter(({ json }) => json.id === request.json.id).length === 1,
      `The \`id\` ${quote(request.json.id)} has been used before in this session.`,
      request.packet,
    );
    return answer;
  });
}

export const handshake: Challenge = {
  id: 'handshake',
  title: 'Write the handshake by hand',
  lesson: 'lifecycle',
  task: 'This server uses MCP 2025-11-25, so it won’t list its tools until you have done the handshake. Write the two handshake messages, then ask for the tools. Each box goes to the server’s stdin in turn, and each message must fit on one line.',
  stage: askOverStdio(REVISION),
  boxes: [
    { label: 'First line', start: '', solution: INITIALIZE },
    { label: 'Second line', start: '', solution: INITIALIZED },
    { label: 'Third line', start: LIST_TOOLS, solution: LIST_TOOLS },
  ],
  goals: [
    {
      text: 'The server accepts your opening request',
      check(history) {
        const { request } = initialized(history);
        shaped(InitializeRequestParamsSchema, 'params', request.json.params, request.packet);
      },
    },
    {
      text: 'After the server replies, you say that you are ready',
      check(history) {
        const answer = initialized(history);
        const { packet } = ready(history);
        need(
          packet.at >= answer.packet.endAt,
          'You sent the notification before the server’s reply arrived.',
          packet,
        );
      },
    },
    { text: 'Then the server lists its tools', check: needListAfterReady },
  ],
  hints: [
    'Start with a request whose method is `initialize`. If you send it without params, the error tells you what is missing.',
    'Its `params` are `protocolVersion` (`"2025-11-25"`), `capabilities` (an object, which can be empty) and `clientInfo` (a `name` and a `version`).',
    'The second line is the notification `notifications/initialized`. It has no `id`.',
  ],
  moral:
    'The handshake is a request, its result and a notification. The two sides agree on a version and on capabilities. Listing the tools is a separate request.',
};

export const callATool: Challenge = {
  id: 'call-a-tool',
  title: 'Call a tool and follow its progress',
  lesson: 'mcp-in-action',
  task: 'Someone guessed how to run the slow tool `index_files` on the folder `src`, and got the method and field names wrong. Fix their request. Then ask the server to report its progress while the tool runs. You are already connected to the server.',
  stage: askOverStdio(REVISION, [INITIALIZE, INITIALIZED]),
  boxes: [
    {
      label: 'Your line',
      start:
        '{"jsonrpc": "2.0", "id": 2, "method": "tools/execute", "params": {"tool": "index_files", "args": {"path": "src"}, "progress": true}}',
      solution:
        '{"jsonrpc": "2.0", "id": 2, "method": "tools/call", "params": {"name": "index_files", "arguments": {"path": "src"}, "_meta": {"progressToken": "job"}}}',
    },
  ],
  goals: [
    { text: 'The tool runs', check: (history) => needToolToSay(history, 'index_files', 'Indexed') },
    {
      text: 'It indexes only the two files in `src`',
      check: (history) => needToolToSay(history, 'index_files', 'in 2 files'),
    },
    {
      text: 'The server reports its progress',
      check: (history) =>
        need(
          saidBy(history, 'server').some(({ json }) => json.method === 'notifications/progress'),
          'The server sent no `notifications/progress`.',
        ),
    },
  ],
  hints: [
    'Every tool is run with the same method, `tools/call`.',
    'Its `params` are `name` and `arguments`. The server silently ignores any key that it doesn’t know.',
    'To get progress, add `"_meta": {"progressToken": "job"}` to `params`. You can choose any token.',
  ],
  moral:
    'A wrong method gives you an error, but a wrong key such as `args` doesn’t. The tool runs without your arguments and reports success, which makes that bug hard to spot.',
};

const POST = 'POST /api/mcp\nContent-Type: application/json\nAccept: application/json, text/event-stream\n';
/** The id is the one that the run's seed gives. */
const IN_SESSION = `${SESSION_HEADER}: 2a7csw\nMCP-Protocol-Version: ${REVISION}\n`;

export const keepASession: Challenge = {
  id: 'keep-a-session',
  title: 'Keep a session over HTTP',
  lesson: 'scaling',
  task: 'This server uses MCP 2025-11-25, which has sessions. Your `initialize` request succeeded, but the server refuses your next two requests. Fix their headers, then end the session. The session id is the same on every run, so you can copy it.',
  stage: askOverHttp(REVISION, [`${POST}\n${INITIALIZE}`]),
  boxes: [
    {
      label: 'First request',
      start: `${POST}\n${INITIALIZED}`,
      solution: `${POST}${IN_SESSION}\n${INITIALIZED}`,
    },
    {
      label: 'Second request',
      start: `${POST}\n${LIST_TOOLS}`,
      solution: `${POST}${IN_SESSION}\n${LIST_TOOLS}`,
    },
    { label: 'Third request', start: '', solution: `DELETE /api/mcp\n${IN_SESSION}` },
  ],
  goals: [
    {
      text: 'The notification is accepted',
      check: (history) => needAccepted(history, ready(history).packet),
    },
    { text: 'The server lists its tools', check: needListAfterReady },
    {
      text: 'Each of your requests has the agreed protocol version',
      check({ exchanges }) {
        const [, ...later] = exchanges.values();
        need(later.length > 0, 'You haven’t sent any requests.');
        for (const { request } of later)
          need(
            headerOf(request, 'MCP-Protocol-Version') === REVISION,
            'One request has a missing or wrong `MCP-Protocol-Version` header.',
            request,
          );
      },
    },
    {
      text: 'You end the session',
      check(history) {
        const ending = [...history.exchanges.values()].find(
          ({ request }) => request.head.method === 'DELETE',
        );
        need(ending, 'None of your requests ends the session.');
        needAccepted(history, ending.request);
      },
    },
  ],
  hints: [
    'Select the reply to `initialize` in the diagram, and read its headers.',
    'Copy its `Mcp-Session-Id` header into every later request, and add `MCP-Protocol-Version: 2025-11-25`.',
    'To end the session, send `DELETE /api/mcp` with the same two headers and no body.',
  ],
  moral:
    'The session is stored in one server’s memory. With several replicas, you need sticky routing or a shared store. MCP 2026-07-28 removes sessions to avoid this problem.',
};
