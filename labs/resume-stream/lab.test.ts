import { testLab } from '@/test/labs';
import lab from '.';

const REPLAY = 'if (last) feed.since(last).forEach(send);';

testLab('resume-stream', lab, {
  start: /Event 1 has no `id:` line[^]*Event 2 was published while the connection was down/,
  others: {
    'TypeScript, with a TransformStream and JSON': `
      import { feed } from './feed.js';
      interface Item { id: number; text: string }
      export default {
        async fetch(request: Request): Promise<Response> {
          const { readable, writable } = new TransformStream();
          const writer = writable.getWriter();
          const write = (item: Item) =>
            void writer.write(new TextEncoder().encode(\`data:\${JSON.stringify(item)}\\r\\nid:\${item.id}\\r\\n\\r\\n\`));
          if (request.headers.has('last-event-id'))
            for (const item of feed.since(+request.headers.get('last-event-id')!)) write(item);
          request.signal.addEventListener('abort', feed.subscribe(write));
          return new Response(readable, { headers: [['content-type', 'text/event-stream; charset=utf-8']] });
        },
      };`,
    'a quicker retry': [['start(out) {', "start(out) { out.enqueue('retry: 100\\n\\n');"]],
  },
  hardCoded: {
    code: [[REPLAY, "if (last) send({ id: 2, text: 'Tests passed' });"]],
    why: 'The browser asked for everything after event 3, and never got event 4.',
  },
  mistakes: {
    'ids, but no replay': {
      code: [[REPLAY, '']],
      why: 'The browser asked for everything after event 1, and never got event 2.',
    },
    'replaying everything': { code: [['since(last)', 'since(0)']], why: 'The browser got event 1 twice.' },
    'replaying for a new visitor': {
      code: [['if (last) ', '']],
      why: 'Event 1 is from before the page was opened.',
    },
    'no blank line': { code: [['\\n\\n', '\\n']], why: 'and a blank line after it' },
    'text in place of bytes': {
      code: [['.pipeThrough(new TextEncoderStream())', '']],
      why: 'must carry bytes',
    },
  },
});
