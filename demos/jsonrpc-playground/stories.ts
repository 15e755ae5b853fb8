import type { Input, Story } from '@/lib/sim/demo';
import { arrives, inFlight } from '@/lib/sim/steps';
import { describe } from '@/lib/trace/describe';
import { EXAMPLES } from './examples';

function sendEach(gapMs: number, ...names: (keyof typeof EXAMPLES)[]): Input[] {
  return names.map((name, index) => ({ at: index * gapMs, action: 'send', value: EXAMPLES[name] }));
}

export const stories: Record<string, Story> = {
  basics: {
    title: 'Requests and notifications',
    question: 'Which of these three messages get a reply?',
    script: sendEach(300, 'Request', 'Named params', 'Notification'),
    controls: ['send', 'clear'],
    still: 'found',
    steps: [
      {
        id: 'request',
        find: arrives(/^subtract/),
        field: 'method',
        caption: 'A request names a `method`, gives it `params`, and carries an `id` that the client chose.',
      },
      {
        id: 'result',
        find: arrives(/^result/),
        field: 'id',
        caption: 'The reply repeats that `id`. It never repeats the method.',
      },
      {
        id: 'named',
        find: arrives(/^search_files/),
        field: 'params',
        caption: 'Params can go by name too. This method really searches a small project.',
      },
      {
        id: 'found',
        find: arrives(/^result/),
        field: 'result',
        caption: 'A `result` can be any JSON value. This one lists the lines that were found.',
      },
      {
        id: 'notification',
        find: arrives(/^update/),
        field: 'method',
        caption: 'This message has no `id`, which makes it a notification.',
      },
      {
        id: 'silence',
        find: arrives(/^204/),
        caption:
          'JSON-RPC sends nothing back for a notification. HTTP must answer something, so it says `204`.',
      },
    ],
  },

  order: {
    title: 'Replies out of order',
    question: 'The slow call leaves first. In which order do the replies come?',
    script: [
      ...sendEach(200, 'Slow call', 'Quick call'),
      { at: 1300, action: 'send', value: EXAMPLES.Batch },
    ],
    controls: ['send', 'clear'],
    still: 'slow-reply',
    steps: [
      {
        id: 'slow',
        find: arrives(/^wait/),
        field: 'id',
        caption: 'The server starts on a slow call. The client does not have to wait for it.',
      },
      {
        id: 'quick-reply',
        find: arrives(/^result #"quick"/),
        field: 'id',
        caption: 'The second request is answered first.',
      },
      {
        id: 'slow-reply',
        find: arrives(/^result #"slow"/),
        field: 'id',
        caption: 'The first reply comes last. Its `id` says which request it belongs to.',
      },
      {
        id: 'batch',
        find: arrives(/^batch/),
        caption: 'A batch is an array of messages: here two requests and a notification.',
      },
      {
        id: 'batch-reply',
        find: arrives(/^replies/),
        field: 'id',
        caption:
          'One array comes back, in the order that the work finished. The notification has no place in it.',
      },
    ],
  },

  errors: {
    title: 'Five ways to fail',
    question: 'How far does each of these messages get before the server refuses it?',
    script: sendEach(200, 'Broken JSON', 'Invalid request', 'Unknown method', 'Bad params', 'Server bug'),
    controls: ['send', 'clear'],
    still: 'params',
    steps: [
      {
        id: 'parse',
        find: arrives(/-32700/),
        field: 'code',
        caption: '`-32700`: the text is not JSON. The server never read the id, so it answers with `null`.',
      },
      {
        id: 'invalid',
        find: arrives(/-32600/),
        field: 'code',
        caption: '`-32600`: sound JSON, but not a JSON-RPC 2.0 request.',
      },
      {
        id: 'method',
        find: arrives(/-32601/),
        field: 'code',
        caption: '`-32601`: a sound request for a method that does not exist.',
      },
      {
        id: 'params',
        find: arrives(/-32602/),
        field: 'code',
        caption: '`-32602`: the method exists, and cannot use these params.',
      },
      {
        id: 'internal',
        find: arrives(/-32603/),
        field: 'code',
        caption: '`-32603`: the client did nothing wrong. The method has a bug, and threw.',
      },
    ],
  },

  push: {
    title: 'The server speaks first',
    question: 'How does a server tell a client something that it did not ask?',
    script: [
      { at: 0, action: 'change' },
      { at: 400, action: 'reindex' },
      { at: 2300, action: 'status' },
    ],
    controls: ['change', 'reindex', 'status', 'clear'],
    still: 'progress',
    steps: [
      {
        id: 'stream',
        find: arrives(/endpoint/),
        caption: 'Over HTTP the client must first open a stream for the server to speak on.',
      },
      {
        id: 'changed',
        find: arrives(/^file_changed/),
        field: 'method',
        caption: 'A file changes, and the server sends a notification. The client does not answer.',
      },
      {
        id: 'progress',
        find: arrives(/^progress 2/),
        field: 'method',
        caption: 'A job reports on each file that it has finished. These method names are this server’s own.',
      },
      {
        id: 'status',
        find: arrives(/^status/),
        field: 'params',
        caption: 'A status report is one more notification. JSON-RPC gives it no special meaning.',
      },
    ],
  },

  ids: {
    title: 'Ids that look like nothing',
    question: 'The ids are `0`, `""` and `null`, and the last message has none.',
    script: sendEach(200, 'id 0', 'id ""', 'id null', 'No id'),
    controls: ['send'],
    still: 'sent',
    steps: [
      {
        id: 'sent',
        find: inFlight(/^sum #0/),
        field: 'method',
        caption: 'The first of the four is on its way, with the id `0`.',
      },
      { id: 'zero', find: arrives(/^result #0/), field: 'id', caption: '`0` is an id like any other.' },
      { id: 'empty', find: arrives(/^result #""/), field: 'id', caption: 'So is the empty string.' },
      {
        id: 'null',
        find: arrives(/^result #null/),
        field: 'id',
        caption: 'Even `null` gets a reply, though it is a poor choice: errors use it for “id unknown”.',
      },
      {
        id: 'absent',
        find: arrives(/^204/),
        caption: 'Only the message with no `id` key at all goes unanswered.',
      },
    ],
    check: {
      question:
        'A client sends `sum` four times: with the ids `0`, `""` and `null`, and once with no id. How many JSON-RPC replies come back?',
      options: ['None', 'One', 'Two', 'Three', 'Four'],
      answer: ({ messages }) =>
        messages.filter((message) => describe(message).label.startsWith('result')).length,
    },
  },
};
