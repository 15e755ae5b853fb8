import {
  allSent,
  headerOf,
  needAccepted,
  paramsOf,
  quote,
  replyTo,
  resultOf,
  sent,
  someCall,
  type Answered,
  type Said,
} from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { JSON_TYPE, SSE_TYPE } from '@/lib/protocol/http';
import { META, metaOf } from '@/lib/protocol/mcp/modern/wire';
import type { History } from '@/lib/trace/history';
import type { Challenge } from './challenge';
import { isInputRequired, needToolText, needToolToSay } from './mcp-evidence';
import { call, headersFor, READ_README, REVISION } from './modern-requests';
import { askOverHttp, askOverStdio } from './stages';

const SEARCH = '"name": "search_files", "arguments": {"query": "TODO"}';

export const noHandshake: Challenge = {
  id: 'no-handshake',
  title: 'Call a tool without a handshake',
  lesson: 'lifecycle',
  task: 'MCP 2026-07-28 has no `initialize` request, so every request has to say which version and capabilities the client has. This request, a search for `TODO` comments, gives neither, so the server refuses it. Add what is missing, and keep the message on one line.',
  stage: askOverStdio(REVISION),
  boxes: [
    {
      label: 'Your line',
      start: `{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {${SEARCH}}}`,
      solution: call(1, SEARCH),
    },
  ],
  goals: [
    {
      text: 'The request says which version it uses',
      check(history) {
        const { json, packet } = sent(history, 'tools/call');
        const version = metaOf(json.params)[META.version];
        need(version !== undefined, '`params._meta` has no protocol version.', packet);
        need(version === REVISION, `It names ${quote(version)}.`, packet);
      },
    },
    {
      text: 'The server accepts it',
      check: (history) => someCall(history, ['tools/call'], (request) => resultOf(history, request)),
    },
    {
      text: '`search_files` finds the comments',
      check: (history) => needToolToSay(history, 'search_files', 'TODO'),
    },
  ],
  hints: [
    'The version and the capabilities go in `params._meta`.',
    '`_meta` needs two keys: `io.modelcontextprotocol/protocolVersion` and `io.modelcontextprotocol/clientCapabilities`. The capabilities can be `{}`.',
  ],
  moral:
    'Each request carries everything that the server needs. The server doesn’t have to remember you, so any replica can answer.',
};

export const mirrorHeaders: Challenge = {
  id: 'mirror-headers',
  title: 'Make the headers match the body',
  lesson: 'transports',
  task: 'A call to `read_file` works over stdio, but the server refuses the same call over HTTP. The body is fine. Fix the headers until the server returns the file.',
  stage: askOverHttp(REVISION),
  boxes: [
    {
      label: 'Your request',
      start: `POST /api/mcp\nContent-Type: ${JSON_TYPE}\nAccept: ${JSON_TYPE}\nMcp-Method: read_file\n\n${READ_README}`,
      solution: `POST /api/mcp\n${headersFor('tools/call', 'read_file')}\n\n${READ_README}`,
    },
  ],
  goals: [
    {
      text: 'You accept both JSON and a stream',
      check(history) {
        const { packet } = sent(history, 'tools/call');
        const accept = headerOf(packet, 'Accept')?.toLowerCase() ?? '';
        for (const type of [JSON_TYPE, SSE_TYPE])
          need(accept.includes(type), `\`Accept\` does not list \`${type}\`.`, packet);
      },
    },
    {
      text: 'The headers match the body',
      check: (history) => needAccepted(history, sent(history, 'tools/call').packet),
    },
    {
      text: '`read_file` returns the README',
      check(history) {
        needAccepted(history, sent(history, 'tools/call').packet);
        needToolToSay(history, 'read_file', '# Tidepool');
      },
    },
  ],
  hints: [
    'The server can reply with plain JSON or with a stream, so `Accept` must list both types, separated by a comma.',
    'Three headers repeat parts of the body: the protocol version, the method and the tool’s name. The server reports one problem at a time.',
    'The headers are `MCP-Protocol-Version`, `Mcp-Method` and `Mcp-Name`. The method is `tools/call`.',
  ],
  moral:
    'A gateway can use these headers to route and rate-limit calls without parsing the body. It can trust them because the server refuses any request whose headers and body disagree.',
};

const CREATE = '"name": "create_file", "arguments": {}';
const CAN_ASK = '{"elicitation": {}}';
/** As the server signs it with the run's seed. */
const STATE = 'eyJhbnN3ZXJzIjp7fSwidW50aWwiOjYwMDExMH0=.mAmuIZzrx4ThU+1xWmYdAw==';

/** The result in which the server asks. */
function question(history: History): Answered {
  const [first = sent(history, 'tools/call', 'create_file')] = allSent(history, 'tools/call', 'create_file');
  const answer = resultOf(history, first);
  need(isInputRequired(answer), 'The first call was answered without a question.', answer.packet);
  return answer;
}

function retry(history: History): Said {
  const asked = question(history);
  const again = sent(history, 'tools/call', 'create_file');
  need(again.packet.at >= asked.packet.endAt, 'No call follows the question.', asked.packet);
  return again;
}

export const answerAQuestion: Challenge = {
  id: 'answer-a-question',
  title: 'Answer the server’s question',
  lesson: 'primitives',
  task: 'The tool `create_file` needs to ask the user for a file name. First get the server to ask its question. Then call the tool again with the answer, `TIDES.md`. The server’s replies are the same on every run, so you can copy from them.',
  stage: askOverStdio(REVISION),
  boxes: [
    { label: 'First line', start: call(1, CREATE), solution: call(1, CREATE, CAN_ASK) },
    {
      label: 'Second line',
      start: '',
      solution: call(
        2,
        `${CREATE}, "inputResponses": {"name": {"action": "accept", "content": {"path": "TIDES.md"}}}, "requestState": "${STATE}"`,
        CAN_ASK,
      ),
    },
  ],
  goals: [
    { text: 'The server asks its question', check: question },
    {
      text: 'You call again with a new `id` and the server’s `requestState`',
      check(history) {
        const { request, result } = question(history);
        const again = retry(history);
        need(again.json.id !== request.json.id, 'Both calls have the same `id`.', again.packet);
        need(
          paramsOf(again).requestState === result.requestState,
          '`params.requestState` is not what the server gave you.',
          again.packet,
        );
      },
    },
    {
      text: '`TIDES.md` is created',
      check(history) {
        const again = retry(history);
        const reply = replyTo(history, again);
        need(!isInputRequired(reply), 'The server found no answer, and asked again.', reply.packet);
        needToolText(history, again, 'Created TIDES.md');
      },
    },
  ],
  hints: [
    'A server only asks questions if the client says that it can answer them. The error’s `data` names the capability that you need to declare.',
    'The question arrives as a result with `inputRequests`. Repeat the whole call with a new `id`. Add `inputResponses` with the same keys, and copy `requestState` exactly.',
    'Under the key `name`, the answer is `{"action": "accept", "content": {"path": "TIDES.md"}}`.',
  ],
  moral:
    'The server stored nothing between the two calls. It gave you its state to send back, and signed that state so that you couldn’t change it.',
};
