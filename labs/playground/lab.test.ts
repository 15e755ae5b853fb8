import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { SERVED_REVISIONS, type Call, type Fault } from '@/lib/exercise/playground';
import { readSession } from '@/lib/exercise/read-playground';
import { readResult } from '@/lib/exercise/read-result';
import { LATEST, type Revision } from '@/lib/protocol/mcp/revisions';
import { chatAt } from '@/lib/trace/chat';
import { readHistory } from '@/lib/trace/history';
import { runInNode } from '@/scripts/labs/run-in-node';
import lab from '.';

const CAFE = readFileSync('labs/playground/start/server.js', 'utf8');

const mcp = (body: string, before = '') => `
  import { McpServer, ResourceTemplate, inputRequired, createMcpHandler } from '@modelcontextprotocol/server';
  import { z } from 'zod';
  const say = (text) => ({ content: [{ type: 'text', text }] });
  ${before}
  export default function create() {
    const server = new McpServer({ name: 'test', version: '1.0.0' });
    ${body}
    return server;
  }`;

const tool = (name: string, args = {}, ...faults: Fault[]): Call => ({
  request: { method: 'tools/call', params: { name, arguments: args } },
  faults,
});
const order = (drink: string, ...faults: Fault[]) => tool('order', { drink }, ...faults);

async function play(code: string, calls: Call[] = [], revision: Revision = LATEST) {
  const job = { files: { 'server.js': code }, input: { revision, calls } };
  const result = readResult(JSON.stringify(await runInNode(lab, job)));
  const history = readHistory(result.runs[0]?.trace ?? { actors: [], entries: [] });
  return {
    problem: result.problem,
    session: readSession(result),
    history,
    cards: chatAt(history, ['client'], Infinity).map(({ state, text }) => `${state}: ${text}`),
    bodies: [...history.exchanges.values()].map(({ replies }) => replies.map(({ text }) => text).join('')),
  };
}

describe.each(SERVED_REVISIONS)('an MCP server, in revision %s', (revision) => {
  test('its tools are listed, and its state carries from call to call', async () => {
    const { problem, session, cards, history } = await play(
      CAFE,
      [order('tea'), order('latte'), tool('brew')],
      revision,
    );
    expect(problem).toBeUndefined();
    expect(session.offers.map(({ name }) => name)).toEqual(['order', 'brew']);
    expect(history.messages[1].text + history.messages[2].text).toContain(revision);
    expect(cards).toEqual([
      'done: Ordered so far: 1 tea',
      'done: Ordered so far: 1 tea, 1 latte',
      'done: Ready: 1 tea, 1 latte',
    ]);
    expect(history.messages.filter(({ text }) => text.includes('notifications/progress'))).toHaveLength(3);
  });

  test('a cut loses the reply but not the work, so a retry orders twice', async () => {
    const { cards, problem } = await play(CAFE, [order('tea', 'cut', 'twice')], revision);
    expect(problem).toBeUndefined();
    expect(cards).toEqual(['lost: ', 'done: Ordered so far: 1 tea, 1 tea']);
  });

  test('a cancel ends one call, and the next call works', async () => {
    const { cards, problem } = await play(CAFE, [tool('brew', {}, 'cancel'), order('tea')], revision);
    expect(problem).toBeUndefined();
    expect(cards).toEqual(['cancelled: ', 'done: Ordered so far: 1 tea']);
  });
});

describe('an MCP server', () => {
  test('a slow network delays only its own call', async () => {
    const { history } = await play(CAFE, [order('tea', 'slow'), order('tea')]);
    expect(history.messages.slice(-4).map(({ at, endAt }) => endAt - at)).toEqual([1500, 1500, 40, 40]);
  });

  test('a cancel stops a slow tool after it has begun', async () => {
    const { history, cards } = await play(CAFE, [order('tea'), tool('brew', {}, 'cancel'), tool('brew')]);
    expect(history.messages.filter(({ text }) => text.includes('notifications/progress'))).toHaveLength(4);
    expect(cards.at(-1)).toBe('done: Ready: 1 tea');
  });

  test('resources, templates and prompts are listed and can be used', async () => {
    const { session, cards } = await play(
      mcp(`
        const read = (uri) => ({ contents: [{ uri: uri.href, text: 'In ' + uri.href }] });
        server.registerResource('menu', 'cafe://menu', {}, read);
        server.registerResource('table', new ResourceTemplate('cafe://tables/{n}', { list: undefined }), {}, read);
        server.registerPrompt('greet', { argsSchema: z.object({ who: z.string() }) }, ({ who }) => ({
          messages: [{ role: 'user', content: { type: 'text', text: 'Greet ' + who } }],
        }));`),
      [
        { request: { method: 'resources/read', params: { uri: 'cafe://tables/4' } } },
        { request: { method: 'prompts/get', params: { name: 'greet', arguments: { who: 'me' } } } },
      ],
    );
    expect(session.offers).toMatchObject([
      { kind: 'prompt', name: 'greet', schema: { required: ['who'] } },
      { kind: 'resource', uri: 'cafe://menu' },
      { kind: 'resource', schema: { properties: { uri: { default: 'cafe://tables/{n}' } } } },
    ]);
    expect(cards).toEqual(['done: In cafe://tables/4', 'done: Greet me']);
  });

  const ASKS = mcp(`
    server.registerTool('pay', {}, ({ mcpReq }) => {
      const answer = mcpReq.inputResponses?.tip;
      if (answer) return say(answer.action + ' ' + answer.content?.tip);
      const tip = inputRequired.elicit({ message: 'Any tip?', requestedSchema: z.object({ tip: z.number() }) });
      return inputRequired({ inputRequests: { tip } });
    });`);
  const answered = (question: string): Call => ({
    ...tool('pay'),
    answers: [{ question, action: 'accept', content: { tip: 2 } }],
  });

  test('a question waits for the user, and its answer finishes the call', async () => {
    const { session } = await play(ASKS, [tool('pay', {}, 'twice')]);
    expect(session.question).toMatchObject({ message: 'Any tip?', schema: { required: ['tip'] } });
    const after = await play(ASKS, [answered('Any tip?')]);
    expect([after.session.question, after.cards]).toEqual([undefined, ['done: accept 2']]);
  });

  test('an answer never goes to another question, and an earlier call’s open question is cancelled', async () => {
    const { session, cards } = await play(ASKS, [tool('pay'), answered('How many cups?')]);
    expect(cards).toEqual(['done: cancel undefined', 'asking: ']);
    expect(session.question.message).toBe('Any tip?');
  });

  test('in an older revision, the SDK says why it can’t ask a question', async () => {
    const { cards } = await play(ASKS, [tool('pay')], '2025-11-25');
    expect(cards).toEqual([expect.stringMatching(/^failed: Cannot request input 'tip'/)]);
  });

  test('a handler from `createMcpHandler` is an MCP server too', async () => {
    const code = mcp(`server.registerTool('hi', {}, () => say('Hello'));`).replace('export default', '');
    const { cards } = await play(`${code}\nexport default createMcpHandler(create);`, [tool('hi')]);
    expect(cards).toEqual(['done: Hello']);
  });

  test('calls that no longer fit the code are skipped', async () => {
    const get = { request: { method: 'GET', url: '/', headers: {} } };
    const { session } = await play(CAFE, [tool('gone'), get, order('tea')]);
    expect(session.made.map(({ index }) => index)).toEqual([2]);
  });

  test('a bug in a tool points at its line', async () => {
    const { problem, session } = await play(CAFE.replace('orders.push', 'orders.psh'), [order('tea')]);
    const line = CAFE.split('\n').findIndex((text) => text.includes('orders.push')) + 1;
    expect(problem).toMatchObject({ message: expect.stringContaining('psh'), line });
    expect(session).toBeDefined();
  });

  test('a server that can’t be made says why', async () => {
    const { problem, session } = await play(CAFE.replace('return server;', ''));
    expect(problem.message).toContain('return server');
    expect(session).toMatchObject({ offers: [], unlisted: expect.any(String) });
  });

  test('a tool that never answers times out, and too many such calls are refused', async () => {
    const code = mcp(`server.registerTool('hang', {}, () => new Promise(() => {}));`);
    const { history } = await play(code, [tool('hang')]);
    expect(history.marks.map(({ name }) => name)).toContain('giving-up');
    const { problem, session } = await play(code, Array(9).fill(tool('hang')));
    expect([problem.message, session]).toEqual([expect.stringContaining('Clear calls'), undefined]);
  });
});

describe('an HTTP server', () => {
  const post = (body: string, ...faults: Fault[]): Call => ({
    request: { method: 'POST', url: '/notes?a=1', headers: { 'X-User': 'me' }, body },
    faults,
  });
  const ECHO = `
    let count = 0;
    export default {
      fetch: async (request: Request) => new Response(
        [++count, request.method, new URL(request.url).search, request.headers.get('x-user'), await request.text()].join(' '),
      ),
    };`;

  test('it gets `GET /` until the user sends something', async () => {
    const { session, bodies } = await play(ECHO, [order('tea')]);
    expect(session).toMatchObject({ program: 'http-server', made: [] });
    expect(bodies).toEqual([expect.stringMatching(/^1 GET/)]);
  });

  test('it gets the method, path, headers and body, and keeps its state', async () => {
    const { bodies } = await play(ECHO, [post('one'), post('two', 'twice')]);
    expect(bodies).toEqual(['1 POST ?a=1 me one', '2 POST ?a=1 me two', '3 POST ?a=1 me two']);
  });

  const TICKS = `export default { fetch() {
    let timer;
    const body = new ReadableStream({
      start: (out) => void (timer = setInterval(() => out.enqueue('data: tick\\n\\n'), 1000)),
      cancel: () => clearInterval(timer),
    });
    return new Response(body.pipeThrough(new TextEncoderStream()));
  } };`;

  test.each([
    [[], 9, 'client'],
    [['cancel'], 1, 'client'],
    [['cut'], 1, 'network'],
  ])('an endless stream ends, with the faults %j', async (faults, ticks, closedBy) => {
    const { problem, history } = await play(TICKS, [post('', ...faults)]);
    const [exchange] = history.exchanges.values();
    expect(problem).toBeUndefined();
    expect(exchange.closedBy).toBe(closedBy);
    expect(exchange.replies.filter(({ text, dropped }) => text && !dropped)).toHaveLength(ticks);
  });
});

test.each(['', 'export default 7', 'export const server = {}'])(
  'a file with no server is told of both kinds: %j',
  async (code) => {
    const { problem, session } = await play(code);
    expect(problem.message).toMatch(/For MCP.*For HTTP/);
    expect(session).toBeUndefined();
  },
);
