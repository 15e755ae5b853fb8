import { allSent, needAccepted, quote, responseTo, sent } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { JSON_TYPE } from '@/lib/protocol/http';
import { metaOf } from '@/lib/protocol/mcp/modern/wire';
import type { History, Message } from '@/lib/trace/history';
import { formatMs } from '@/lib/trace/units';
import { MCP_PATH } from '@/mocks/mcp-handlers';
import { requireBearer } from '@/servers/infra/bearer';
import { doubling, heedRetryAfter, retry } from '@/servers/infra/retry';
import { parseTraceparent, type TraceContext } from '@/servers/infra/trace-context';
import { mcpClient } from '../parts/servers/mcp';
import type { Challenge, Stage } from './challenge';
import { needToolToSay } from './mcp-evidence';
import { headersFor, READ_README, REVISION } from './modern-requests';
import { askOverHttp, askOverStdio, linkToReader, parseEach, parseResponseText, runErrand } from './stages';

const TOKEN = 'demo-token-123';
const READ_HEADERS = headersFor('tools/call', 'read_file');

export const sendAToken: Challenge = {
  id: 'send-a-token',
  title: 'Get past the 401',
  lesson: 'authorization',
  task: `The user has signed in, and your client now has the access token \`${TOKEN}\`. The server still answers 401, because the token is in the wrong place. Send it the way that MCP requires. To keep this short, the token is a fixed string instead of a signed JWT.`,
  stage: askOverHttp(REVISION, [], (host) => requireBearer(host, TOKEN)),
  boxes: [
    {
      label: 'Your request',
      start: `POST /api/mcp?access_token=${TOKEN}\n${READ_HEADERS}\n\n${READ_README}`,
      solution: `POST /api/mcp\nAuthorization: Bearer ${TOKEN}\n${READ_HEADERS}\n\n${READ_README}`,
    },
  ],
  goals: [
    {
      text: 'The server accepts your token and returns the README',
      check(history) {
        needAccepted(history, sent(history, 'tools/call').packet);
        needToolToSay(history, 'read_file', '# Tidepool');
      },
    },
    {
      text: 'The token stays out of the URL',
      check({ exchanges }) {
        for (const { request } of exchanges.values())
          need(
            !request.head.url.includes(TOKEN),
            'The URL contains the token, and URLs end up in logs.',
            request,
          );
      },
    },
  ],
  hints: [
    'Select the 401 in the diagram. Its `WWW-Authenticate` header names the scheme that the server expects.',
    `Add the header \`Authorization: Bearer ${TOKEN}\`, and remove the query from the first line.`,
  ],
  moral:
    'The token goes in the `Authorization` header of every request. Proxies and servers log URLs, so a token in a URL would leak.',
};

const SUCCESS = {
  status: 200,
  headers: { 'Content-Type': JSON_TYPE },
  body: '{"jsonrpc": "2.0", "id": 2, "result": {"resultType": "complete", "content": [{"type": "text", "text": "High tide is at 14:05."}]}}',
};

/** The box answers the client's first attempt. If the client tries again, it gets a result. */
const answerRetryingClient: Stage = {
  side: 'server',
  revision: REVISION,
  async play(world, texts) {
    const http = heedRetryAfter(linkToReader(world, [...parseEach(texts, parseResponseText), SUCCESS]));
    await runErrand(world, mcpClient(world, { http, url: MCP_PATH }), async (client, got) => {
      await retry(() => client.callTool('get_tide', { harbour: 'Whitby' }), {
        clock: world.clock,
        attempts: 2,
        backoff: doubling(100, 100),
        onWait: (ms) => world.mark('client', 'lost', { wait: formatMs(ms) }),
      });
      got('has the result');
    });
  },
};

function refusal(history: History): (Message & { part: 'response' }) | undefined {
  const [first] = allSent(history, 'tools/call');
  return first && responseTo(history, first.packet);
}

export const askForARetry: Challenge = {
  id: 'ask-for-a-retry',
  title: 'Tell a client to slow down',
  lesson: 'resilience',
  task: 'A client has gone over your server’s rate limit, and may call again in 2 seconds. You answer with a 500, so the client thinks that you crashed and gives up. Write a response that makes it wait and then retry.',
  stage: answerRetryingClient,
  boxes: [
    {
      label: 'Your response',
      start: 'HTTP/1.1 500 Internal Server Error',
      solution: 'HTTP/1.1 429 Too Many Requests\nRetry-After: 2',
    },
  ],
  goals: [
    {
      text: 'The status says that the client sent too many requests',
      check(history) {
        const response = refusal(history);
        need(response?.head.status === 429, `The status is ${quote(response?.head.status)}.`, response);
      },
    },
    {
      text: 'The client retries, after waiting at least 2 seconds',
      check(history) {
        const [, again] = allSent(history, 'tools/call');
        need(again, 'The client didn’t retry within ten seconds.');
        const waitMs = again.packet.at - (refusal(history)?.endAt ?? 0);
        need(waitMs >= 2000, `The client only waited ${formatMs(waitMs)}.`, again.packet);
      },
    },
  ],
  hints: [
    'HTTP has a status for rate limits: `429 Too Many Requests`.',
    'On the next line, add a `Retry-After` header. Its value is in seconds, not milliseconds.',
  ],
  moral:
    'The status tells the client that a retry can work, and `Retry-After` tells it when. Without the header, the client has to guess.',
};

const TRACE_ID = '4bf92f3577b34da6a3ce929d0e0e4736';
const CALLER_SPAN = '00f067aa0ba902b7';
const OWN_SPAN = 'b7ad6b7169203331';

function passedOn(history: History): TraceContext & { packet: Message } {
  const { json, packet } = sent(history, 'tools/call');
  const { traceparent } = metaOf(json.params);
  need(traceparent !== undefined, '`params._meta` has no `traceparent`.', packet);
  const context = parseTraceparent(traceparent);
  need(context, `${quote(traceparent)} isn’t in the form \`00-<trace id>-<span id>-01\`.`, packet);
  return { ...context, packet };
}

export const continueATrace: Challenge = {
  id: 'continue-a-trace',
  title: 'Keep a trace in one piece',
  lesson: 'deployment',
  task: `Your service got a request with the \`traceparent\` \`00-${TRACE_ID}-${CALLER_SPAN}-01\`, and started its own span, \`${OWN_SPAN}\`. It then calls an MCP server, but that call is missing from the trace. Pass the trace on, with your span as the parent.`,
  stage: askOverStdio(REVISION),
  boxes: [
    {
      label: 'Your request',
      start: READ_README,
      solution: READ_README.replace(
        '"_meta": {',
        `"_meta": {"traceparent": "00-${TRACE_ID}-${OWN_SPAN}-01", `,
      ),
    },
  ],
  goals: [
    {
      text: 'The call belongs to the same trace',
      check(history) {
        const { traceId, packet } = passedOn(history);
        need(traceId === TRACE_ID, 'The trace id has changed, so this starts a new trace.', packet);
      },
    },
    {
      text: 'Your span is its parent',
      check(history) {
        const { spanId, packet } = passedOn(history);
        need(spanId === OWN_SPAN, `The parent is ${quote(spanId)}, which isn’t your span.`, packet);
      },
    },
    { text: 'The call still works', check: (history) => needToolToSay(history, 'read_file', '# Tidepool') },
  ],
  hints: [
    'Stdio has no headers, so MCP carries `traceparent` in `params._meta`.',
    'The value has four parts: a version, the trace id, the parent span’s id and flags. Change only the third part.',
  ],
  moral:
    'Every hop keeps the trace id and puts in its own span id. That is how a tracing tool joins the spans into one tree.',
};
