import type { CallToolResult, ListToolsResult } from '@modelcontextprotocol/server';
import type { Story } from '@/lib/sim/demo';
import {
  arrives,
  bodyOf,
  isLegacy,
  isModern,
  marked,
  replyTo,
  type Moment,
  type Step,
} from '@/lib/sim/steps';
import { count, describe } from '@/lib/trace/describe';

/** The SDK's refusals over HTTP have `"id": null`, which no revision's schema allows. They are shown as recorded. */
const SDK_REFUSAL = /^error -32000/;

function answerOf(moment: Moment): string {
  const [block] = bodyOf<{ result: CallToolResult }>(moment).result.content;
  return block?.type === 'text' ? block.text : '';
}

const met: Step[] = [
  {
    id: 'discovered',
    find: replyTo(/^server\/discover/),
    only: isModern,
    field: 'capabilities',
    caption: 'The SDK answers `server/discover`. It declares `tools` because you registered some.',
  },
  {
    id: 'initialized',
    find: replyTo(/^initialize/),
    only: isLegacy,
    field: 'protocolVersion',
    caption: 'This client opens with `initialize`, so the SDK shakes hands. Your code is the same.',
  },
];

const listening: Step = {
  id: 'listening',
  find: arrives(/^stderr: Listening/),
  caption: 'No client starts this server. You do, or a supervisor does, and it waits on a port.',
};

const reporting: Step = {
  id: 'reporting',
  find: arrives(/^notifications\/progress/),
  field: 'progress',
  caption: 'A slow call has just begun, and the supervisor is about to stop the server.',
};

export const stories: Record<string, Story> = {
  local: {
    title: 'The local server',
    question: 'What do those few lines put on the wire?',
    script: [{ at: 0, action: 'local' }],
    controls: ['local', 'revision'],
    still: 'listed',
    steps: [
      {
        id: 'spawned',
        find: arrives(/^spawn/),
        caption: 'The client runs the command in its configuration. The server is now its child process.',
      },
      {
        id: 'ready',
        find: arrives(/^stderr/),
        caption: 'The log line goes to stderr, where it cannot be taken for a message.',
      },
      ...met,
      {
        id: 'listed',
        find: replyTo(/^tools\/list/),
        field: 'inputSchema',
        caption: (moment) =>
          `The list has ${count(bodyOf<{ result: ListToolsResult }>(moment).result.tools.length, 'tool')}. The SDK has turned each Zod object into JSON Schema.`,
      },
      {
        id: 'converted',
        find: replyTo(/^tools\/call/),
        field: 'content',
        caption: (moment) => `Your function has run, and its answer is \`${answerOf(moment)}\`.`,
      },
      {
        id: 'exited',
        find: arrives(/^exit/),
        caption: 'The client closes stdin. Nothing else keeps the process alive, so it exits.',
      },
    ],
  },

  mistakes: {
    title: 'Calls that never reach your code',
    question: 'Who checks the arguments?',
    script: [
      { at: 0, action: 'unknownTool' },
      { at: 400, action: 'badUnit' },
    ],
    controls: ['badUnit', 'unknownTool'],
    still: 'refused',
    steps: [
      {
        id: 'unknown',
        find: replyTo(/^tools\/call/, /^error/),
        field: 'error',
        caption: 'No tool has that name. The SDK answers with a JSON-RPC error.',
      },
      {
        id: 'asked',
        find: arrives(/^tools\/call convert_length/),
        field: 'arguments',
        caption: 'On a second visit the tool exists, but the unit is not one of those in its schema.',
      },
      {
        id: 'refused',
        find: arrives(/^result with isError/),
        field: 'isError',
        caption: 'The SDK refuses before your function runs, and lists the units. A model can mend its call.',
      },
    ],
  },

  remote: {
    title: 'The remote server',
    question: 'What changes when the same tools are served over HTTP?',
    script: [{ at: 0, action: 'remote' }],
    controls: ['remote', 'revision'],
    malformed: SDK_REFUSAL,
    still: 'converted',
    steps: [
      listening,
      ...met,
      {
        id: 'no-stream',
        find: arrives(SDK_REFUSAL),
        only: isLegacy,
        caption:
          'The client asks for a stream of news. This server keeps no sessions, and declines with 405.',
      },
      {
        id: 'called',
        find: arrives(/^tools\/call/),
        caption: 'The call is the same JSON as over stdio. Now it is the body of a POST.',
      },
      {
        id: 'converted',
        find: replyTo(/^tools\/call/),
        field: 'content',
        caption: (moment) => `The same function gives the same answer: \`${answerOf(moment)}\`.`,
      },
    ],
  },

  guards: {
    title: 'Who is turned away',
    question: 'The server listens only on this machine. Who could it need to refuse?',
    script: [
      { at: 0, action: 'health' },
      { at: 200, action: 'foreignHost' },
      { at: 500, action: 'foreignOrigin' },
    ],
    controls: ['foreignOrigin', 'foreignHost', 'health'],
    malformed: SDK_REFUSAL,
    still: 'origin',
    steps: [
      {
        id: 'healthy',
        find: arrives(/^200/),
        caption:
          'The health check is a plain GET, and no part of MCP. It says only that the process answers.',
      },
      {
        id: 'host',
        find: arrives(SDK_REFUSAL),
        field: 'message',
        caption: 'A sound call, sent under a name that is not on the server’s list. It gets 403.',
      },
      {
        id: 'origin',
        find: arrives(SDK_REFUSAL),
        field: 'message',
        caption:
          'The same call, with the `Origin` of someone else’s web page. It gets 403, and no tool runs.',
      },
    ],
  },

  terminate: {
    title: 'Asked to stop',
    question: 'What becomes of a call that is under way?',
    script: [{ at: 0, action: 'terminate' }],
    controls: ['terminate'],
    still: 'reporting',
    check: {
      question: 'A slow call is running when the server gets SIGTERM. What does that call’s client get?',
      options: ['A broken connection', 'An error that says the server is stopping', 'Its result, as usual'],
      answer({ messages }) {
        const last = messages.findLast(({ to }) => to === 'client');
        const label = last ? describe(last).label : '';
        return label.startsWith('result #') ? 2 : label.startsWith('error') ? 1 : 0;
      },
    },
    steps: [
      reporting,
      {
        id: 'draining',
        find: arrives(/^stderr: SIGTERM/),
        caption: 'SIGTERM is a request, and the server has a handler for it. It stops listening.',
      },
      {
        id: 'closed',
        find: marked('unreachable'),
        caption: 'A new connection is refused, even a health check. The call’s own connection is still open.',
      },
      {
        id: 'finished',
        find: replyTo(/^tools\/call/),
        field: 'content',
        caption: 'The call runs to its end. Its client never learns that anything happened.',
      },
      {
        id: 'exited',
        find: arrives(/^exit/),
        caption: 'With its last connection closed, the process has nothing left to do, and exits.',
      },
    ],
  },

  kill: {
    title: 'Stopped without asking',
    question: 'What if the server is given no time?',
    script: [{ at: 0, action: 'kill' }],
    controls: ['kill'],
    still: 'broken',
    steps: [
      reporting,
      {
        id: 'killed',
        find: arrives(/^killed/),
        caption: 'No handler can catch SIGKILL. The process is gone, and so is the work in it.',
      },
      {
        id: 'broken',
        find: marked('broken'),
        caption: 'The stream breaks with no result. The client cannot tell how much of the work was done.',
      },
    ],
  },
};
