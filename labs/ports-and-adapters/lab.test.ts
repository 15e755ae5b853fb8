import { testLab } from '@/test/labs';
import lab from '.';

testLab('ports-and-adapters', lab, {
  start: 'the server restarted. Your `get` returned `undefined` without asking the storage service.',
  others: {
    'a class that stores JSON': `
      import { createLibrary } from './core.js';
      class Remote {
        async #send(name: string, init?: RequestInit) {
          const response = await fetch('https://api.example/prompts/' + encodeURIComponent(name), init);
          if (response.status >= 500) throw 'down';
          return response;
        }
        put(name, text) { return this.#send(name, { method: 'PUT', body: JSON.stringify({ text }) }); }
        async get(name) {
          const response = await this.#send(name);
          if (response.ok) return (await response.json()).text;
        }
      }
      export const start = async () => createLibrary(new Remote());`,
    'a bare return': [['return undefined', 'return']],
  },
  hardCoded: {
    code: [['body: text', "body: 'Find the bugs'"]],
    why: /another prompt.*returned `Find the bugs`/,
  },
  mistakes: {
    'null for a missing prompt': {
      code: [['return undefined', 'return null']],
      why: 'The core expects `undefined`',
    },
    'every failure is a missing prompt': {
      code: [['response.status === 404', '!response.ok']],
      why: 'It answered 503, but your `get` returned `undefined`',
    },
    'a save that is not checked': {
      code: [[/if \(!response.ok\)[^;]+;/, '']],
      why: 'but your `put` returned',
    },
    'a save that is not awaited': { code: [['await fetch', 'fetch']], why: 'Did you `await` the `fetch`?' },
    POST: { code: [["'PUT'", "'POST'"]], why: 'refused `POST /prompts/review`. Use PUT or GET.' },
    'an adapter that is not called': {
      code: [['(httpStore())', '(httpStore)']],
      why: 'Did you call your adapter',
    },
  },
});
