import { testLab } from '@/test/labs';
import lab from '.';

testLab('first-stream', lab, {
  start: /`Content-Type` is `text\/plain`[^]*still subscribed/,
  others: {
    'JSON, and the request’s signal': [
      ['${text}', '${JSON.stringify({ text })}'],
      ['stop();', ''],
      ['fetch()', 'fetch(request)'],
      ['stop = feed.subscribe(send);', "request.signal.addEventListener('abort', feed.subscribe(send));"],
    ],
    'one listener for every browser': `
      import { feed } from './feed.js';
      const streams = new Set();
      feed.subscribe(({ text }) => streams.forEach((out) => out.enqueue(new TextEncoder().encode('data:' + text + '\\n\\n'))));
      export default {
        fetch() {
          let mine;
          const body = new ReadableStream({ start: (out) => streams.add((mine = out)), cancel: () => streams.delete(mine) });
          return new Response(body, { headers: { 'content-type': 'text/event-stream' } });
        },
      };`,
  },
  hardCoded: {
    code: [
      ['({ text })', '({ id })'],
      ['${text}', "${['Build started', 'Tests passed', 'Build passed'][id - 1]}"],
    ],
    why: 'Event 1, `Review requested`, was published, and your server never sent its text.',
  },
  mistakes: {
    'no blank line': {
      code: [['\\n\\n', '\\n']],
      why: 'sent `data: Build started`, but the browser found no event',
    },
    'no field name': { code: [['data: ', '']], why: 'An event is a `data:` line' },
    'the whole event in a string': { code: [['({ text })', '(text)']], why: 'never sent its text' },
    'no clean-up': { code: [['stop();', '']], why: 'still subscribed' },
    'a response that ends': {
      code: [['Response(body', "Response('data: Hello\\n\\n'"]],
      why: 'ended its response',
    },
    'never answering': {
      code: 'export default { fetch: () => new Promise(() => {}) };',
      why: 'never answered',
    },
  },
});
