import { ProgressNotificationParamsSchema } from '@modelcontextprotocol/core';
import { createParser } from 'eventsource-parser';
import { quote, replies, responseTo, resultOf, saidBy, sent, type Said } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { isEventStream, JSON_TYPE, SSE_TYPE } from '@/lib/protocol/http';
import { metaOf } from '@/lib/protocol/mcp/modern/wire';
import { count, isJsonRpc, tryParse } from '@/lib/trace/describe';
import type { History } from '@/lib/trace/history';
import type { Challenge } from './challenge';
import { shaped, textOfResult } from './mcp-evidence';
import { REVISION } from './modern-requests';
import { answerOverHttp } from './stages';

/** An event of another type crosses the wire, but is no message to the client. */
function needPlainEvents({ messages }: History): void {
  for (const packet of messages.filter(({ part }) => part === 'chunk'))
    createParser({
      onEvent: ({ event = 'message', data }) =>
        need(
          event === 'message' || !isJsonRpc(tryParse(data)),
          `The client skips an event of the type ${quote(event)}.`,
          packet,
        ),
    }).feed(packet.text);
}

function progressReports(history: History): Said[] {
  needPlainEvents(history);
  return saidBy(history, 'server').filter(({ json }) => json.method === 'notifications/progress');
}

const report = (progress: number): string =>
  `data: {"jsonrpc": "2.0", "method": "notifications/progress", "params": {"progressToken": "job-1", "progress": ${progress}, "total": 2}}\n\n`;
const SURVEYED = '"content": [{"type": "text", "text": "Surveyed 2 harbours."}]';

export const streamProgress: Challenge = {
  id: 'stream-progress',
  title: 'Answer with a stream',
  lesson: 'mcp-in-action',
  task: 'You are an HTTP server, and a client has called your slow tool, `survey`. Your response tells the client nothing until the work is done, and it was written for an older version of MCP. Rewrite it as a stream that reports progress twice and then gives the result.',
  stage: answerOverHttp(REVISION, async (client, got) => {
    await client.callTool('survey', {}, { onProgress: ({ progress }) => got(`shows progress ${progress}`) });
    got('has the result');
  }),
  boxes: [
    {
      label: 'Your response',
      start: `HTTP/1.1 200 OK\nContent-Type: ${JSON_TYPE}\n\n{"jsonrpc": "2.0", "id": 1, "result": {${SURVEYED}}}`,
      solution: `HTTP/1.1 200 OK\nContent-Type: ${SSE_TYPE}\n\n${report(1)}${report(2)}data: {"jsonrpc": "2.0", "id": 1, "result": {"resultType": "complete", ${SURVEYED}}}\n\n`,
    },
  ],
  goals: [
    {
      text: 'The response is an event stream',
      check(history) {
        const response = responseTo(history, sent(history, 'tools/call').packet);
        need(response?.head.status === 200, 'Its status is not 200.', response);
        need(
          isEventStream(response.head.headers),
          'Its `Content-Type` is not `text/event-stream`.',
          response,
        );
      },
    },
    {
      text: 'The client gets two progress reports, and the number goes up',
      check(history) {
        const request = sent(history, 'tools/call');
        const reports = progressReports(history);
        let last = -Infinity;
        for (const { json, packet } of reports) {
          need(
            json.jsonrpc === '2.0' && json.id === undefined,
            'A report is a notification: it has `"jsonrpc": "2.0"` and no `id`.',
            packet,
          );
          const params = shaped(ProgressNotificationParamsSchema, 'params', json.params, packet);
          need(
            params.progressToken === metaOf(request.json.params).progressToken,
            `The request’s \`progressToken\` is not ${quote(params.progressToken)}.`,
            packet,
          );
          need(params.progress > last, 'Each `progress` must be greater than the last.', packet);
          last = params.progress;
        }
        need(reports.length >= 2, `The stream carried ${count(reports.length, 'report')}.`);
      },
    },
    {
      text: 'The result comes last, and says that it is complete',
      check(history) {
        const request = sent(history, 'tools/call');
        const end = history.messages.findLast(({ from }) => from === 'server');
        need(
          replies(history).length > 0 || end?.part !== 'chunk' || end.text.endsWith('\n\n'),
          'The last event has no blank line after it, so it is lost.',
          end,
        );
        needPlainEvents(history);
        const answer = resultOf(history, request);
        textOfResult(answer);
        need(
          answer.result.resultType === 'complete',
          'The result’s `resultType` is missing or wrong.',
          answer.packet,
        );
        const last = saidBy(history, 'server').at(-1);
        need(last?.json.id === request.json.id, 'A message follows the result.', last?.packet);
      },
    },
  ],
  hints: [
    'Change the `Content-Type` to `text/event-stream`. Each message is then one `data:` line, followed by a blank line.',
    'A progress report is the notification `notifications/progress`. Its `params` need a `progress` number, and the `progressToken` from the request’s `_meta`.',
    'In MCP 2026-07-28, every result has a `resultType`. Here it is `"complete"`.',
  ],
  moral:
    'This is the stream in Streamable HTTP. The response to a POST carries several JSON-RPC messages as server-sent events.',
};
