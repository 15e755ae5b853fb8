import { JSON_TYPE, SSE_TYPE } from '@/lib/protocol/http';
import type { RpcRequest } from '@/lib/protocol/jsonrpc/message';
import { mirroredHeaders } from '@/lib/protocol/mcp/modern/headers';
import { META } from '@/lib/protocol/mcp/modern/wire';
import { LATEST } from '@/lib/protocol/mcp/revisions';
import { RESEND, type Input, type Story, type View } from '@/lib/sim/demo';
import { arrives, inFlight, marked } from '@/lib/sim/steps';
import { describe } from '@/lib/trace/describe';
import { MARK } from '@/lib/trace/format';
import { wireText } from '@/lib/trace/http-text';
import {
  bodyOf,
  discovered,
  ended,
  firstReport,
  jobStarts,
  listed,
  listening,
  replyTo,
  searched,
  toolCount,
  wholeJob,
} from './steps';

const NO_PROGRESS_BAR: View[] = [{ type: 'sequence' }, { type: 'inspector' }];

/** A well-formed request for a method that our client would never call. */
function sendByHand(at: number, id: string, method: string): Input {
  const _meta = { [META.version]: LATEST, [META.capabilities]: {} };
  const request: RpcRequest = { jsonrpc: '2.0', id, method, params: { _meta } };
  const headers = {
    'Content-Type': JSON_TYPE,
    Accept: `${JSON_TYPE}, ${SSE_TYPE}`,
    ...mirroredHeaders(request),
  };
  const head = { method: 'POST', url: '/api/mcp', headers };
  const value = wireText({ part: 'request', head, text: JSON.stringify(request) });
  return { at, action: RESEND, value, via: ['client', 'server'] };
}

export const stories: Record<string, Story> = {
  tour: {
    title: 'From first request to last',
    question: 'What does a client say to a server that it has never met?',
    script: [
      { at: 0, action: 'connect' },
      { at: 400, action: 'list' },
      { at: 700, action: 'search', value: 'TODO' },
      { at: 1000, action: 'index' },
      { at: 3650, action: 'end' },
    ],
    controls: ['index', 'cancel'],
    still: 'third',
    steps: [discovered, listening, listed, searched, ...wholeJob, ended],
  },

  connect: {
    title: 'Connecting and ending',
    question: 'With no handshake, what is there to open, and what is there to close?',
    script: [{ at: 0, action: 'connect' }, sendByHand(700, 'bye', 'shutdown'), { at: 1600, action: 'end' }],
    controls: ['connect', 'end', 'list'],
    views: NO_PROGRESS_BAR,
    still: 'shutdown',
    steps: [
      {
        id: 'hello',
        find: arrives(/^server\/discover/),
        field: '_meta',
        caption:
          'The request brings its revision and the client’s capabilities in `_meta`. Every request does.',
      },
      discovered,
      listening,
      {
        id: 'shutdown',
        find: replyTo(/^shutdown/),
        field: 'code',
        caption: 'The script tries a polite `shutdown`. MCP has no such method, and the server says so.',
      },
      ended,
    ],
  },

  tools: {
    title: 'Calling tools',
    question: 'How does a client learn what it can call, and with which arguments?',
    script: [
      { at: 0, action: 'list' },
      { at: 300, action: 'search', value: 'TODO' },
      { at: 600, action: 'status', value: '.' },
      { at: 900, action: 'read', value: 'README.md' },
    ],
    controls: ['search', 'status', 'read'],
    views: NO_PROGRESS_BAR,
    still: 'read',
    steps: [
      listed,
      {
        id: 'search',
        find: arrives(/^tools\/call search_files/),
        field: 'arguments',
        caption:
          'The method is `tools/call` for every tool. `name` picks one, and `arguments` must fit its schema.',
      },
      searched,
      {
        id: 'status',
        find: replyTo(/git_status/),
        field: 'text',
        caption: '`git_status` is another tool, but its result has the same shape.',
      },
      {
        id: 'read',
        find: replyTo(/read_file/),
        field: 'text',
        caption:
          '`read_file` answers with `content` too, so a client can pass on a result without knowing the tool.',
      },
    ],
  },

  errors: {
    title: 'Two kinds of failure',
    question: 'A missing file, a missing argument and a missing tool. Which is a JSON-RPC error?',
    script: [
      { at: 0, action: 'read', value: 'READNE.md' },
      { at: 300, action: 'call', value: 'search_files' },
      { at: 600, action: 'call', value: 'delete_files' },
    ],
    controls: ['read', 'call'],
    views: NO_PROGRESS_BAR,
    still: 'unknown',
    steps: [
      {
        id: 'no-file',
        find: replyTo(/read_file/),
        field: 'isError',
        caption:
          'The tool ran and found no such file. That is a `result`, with `isError` and a reason in words.',
      },
      {
        id: 'no-argument',
        find: replyTo(/search_files/),
        field: 'text',
        caption: 'A missing argument is a tool error too. The text says what to mend.',
      },
      {
        id: 'unknown',
        find: replyTo(/delete_files/),
        field: 'code',
        caption: (context) =>
          `There is no such tool, so the request itself is refused: JSON-RPC error \`${bodyOf<{ error: { code: number } }>(context).error.code}\`.`,
      },
    ],
  },

  progress: {
    title: 'A tool call that takes its time',
    question: 'One POST starts a long job. How does the client know that it is moving?',
    script: [
      { at: 0, action: 'discover' },
      { at: 200, action: 'index' },
    ],
    controls: ['index', 'cancel', 'cut', 'search'],
    still: 'third',
    steps: [discovered, ...wholeJob],
  },

  cancel: {
    title: 'Cancelling a job',
    question: 'The client has changed its mind. How does it tell the server?',
    script: [
      { at: 0, action: 'index' },
      { at: 1000, action: 'cancel' },
    ],
    controls: ['index', 'cancel'],
    still: 'stops',
    steps: [
      jobStarts,
      firstReport,
      {
        id: 'closes',
        find: inFlight(({ part }) => part === 'close'),
        caption: 'The client cancels. It sends no JSON-RPC message: it closes this call’s stream.',
      },
      {
        id: 'stops',
        find: marked('cancel'),
        caption: 'The server sees the stream close, and stops work. The call never gets a result.',
      },
    ],
  },

  cut: {
    title: 'Losing a job',
    question: 'The connection breaks in the middle of a job. What is left of the work?',
    script: [
      { at: 0, action: 'index' },
      { at: 1000, action: 'cut' },
      { at: 1400, action: 'index' },
    ],
    controls: ['index', 'cut'],
    still: 'under-way',
    steps: [
      jobStarts,
      {
        id: 'under-way',
        find: arrives((message) => message.exchange === 1 && describe(message).label.includes('progress 2')),
        field: 'progress',
        caption: 'The job is under way, and the connection is about to be cut.',
      },
      {
        id: 'cut',
        find: marked(MARK.cut),
        caption: 'To the server, a broken stream looks like a cancelled call. It stops work.',
      },
      {
        id: 'again',
        find: arrives(/^tools\/call index_files/),
        field: 'id',
        caption: 'The stream cannot be resumed, so the client calls again, under a new `id`.',
      },
      {
        id: 'restart',
        find: arrives(/progress 1/),
        field: 'progress',
        caption: 'The count starts again. Nothing ties this call to the last one.',
      },
      {
        id: 'result',
        find: replyTo(/index_files/),
        field: 'id',
        caption: 'The second call gets its result. The first never will.',
      },
    ],
    check: {
      question:
        'The connection is cut half-way through `index_files`. A moment later the client calls the tool again. What does the server do?',
      options: ['Starts from the first file', 'Carries on where it was', 'Sends the finished result'],
      answer({ exchanges }) {
        const labels = [...exchanges.values()].at(-1)?.replies.map((reply) => describe(reply).label);
        const report = labels?.find((label) => label.includes('progress'));
        if (!report) return 2;
        return report.includes('progress 1/') ? 0 : 1;
      },
    },
  },

  subscribe: {
    title: 'Hearing that a file changed',
    question: 'The file changes twice: before the client subscribes, and after. What does it hear?',
    script: [
      { at: 0, action: 'change' },
      { at: 300, action: 'subscribe', value: 'on' },
      { at: 1350, action: 'change' },
    ],
    controls: ['change', 'subscribe'],
    views: NO_PROGRESS_BAR,
    still: 'updated',
    steps: [
      {
        id: 'unheard',
        find: marked('edited'),
        caption: 'The file changes. Nobody has subscribed, so nothing is sent.',
      },
      {
        id: 'listen',
        find: arrives(/^subscriptions\/listen/),
        field: 'resourceSubscriptions',
        caption: 'The client subscribes, and names the file by its URI.',
      },
      {
        id: 'acknowledged',
        find: arrives(/acknowledged/),
        field: 'notifications',
        caption: 'The server confirms what it will report. It says nothing of the earlier change.',
      },
      {
        id: 'updated',
        find: arrives(/resources\/updated/),
        field: 'uri',
        caption: 'This time the client is told. The notification names the file, and holds none of its text.',
      },
      {
        id: 'read',
        find: replyTo(/^resources\/read/),
        field: 'contents',
        caption: 'The client fetches the new text with `resources/read`, in a request of its own.',
      },
    ],
  },

  'tool-list': {
    title: 'Hearing that the tools changed',
    question: 'The server gains a tool. How does the client find out which?',
    script: [
      { at: 0, action: 'connect' },
      { at: 400, action: 'list' },
      { at: 1600, action: 'tools' },
    ],
    controls: ['tools'],
    views: NO_PROGRESS_BAR,
    still: 'changed',
    steps: [
      listening,
      listed,
      {
        id: 'changed',
        find: arrives(/list_changed/),
        field: 'method',
        caption:
          'The notification says that the list has changed, but not how. The client asks for it again.',
      },
      {
        id: 'relisted',
        find: replyTo(/^tools\/list/),
        field: 'tools',
        caption: (context) => `The new list has ${toolCount(context)}.`,
      },
    ],
  },
};
