import { quote, responseTo } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { emptyReply, type Http, type WholeResponse } from '@/lib/protocol/http';
import type { History } from '@/lib/trace/history';
import { API, LINK } from '../parts/cast';
import { drawCall, drawnCalls, inWords, isDuring, outcomeOf, type Outcome } from '../parts/drawn-calls';
import { defineLab } from '../runtime/define-lab';
import { CodeError } from '../runtime/problem';
import type { Stage } from '../runtime/stage';

interface Input {
  name: string;
  /** Without it, nothing is saved before the prompt is read. */
  text?: string;
  /** The storage service answers every request with 503. */
  down?: true;
}

interface Store {
  put(name: string, text: string): unknown;
  get(name: string): unknown;
}

interface Library {
  save(name: string, text: string): unknown;
  read(name: string): unknown;
}

const EXAMPLE = { name: 'review', text: 'Find the bugs' };
const RESTARTED = 'restarted';

function storageService({ down }: Input): Http {
  const saved = new Map<string, string>();
  return async ({ method, url, body = '' }) => {
    const reply = (status: number, text: string): WholeResponse => ({
      status,
      headers: { 'Content-Type': 'text/plain' },
      body: text,
    });
    if (down) return reply(503, 'The storage service is down.');
    if (!/^\/prompts\/[^/]+$/.test(url)) return reply(400, 'A prompt’s path is /prompts/<name>.');
    if (method === 'PUT') {
      saved.set(url, body);
      return emptyReply(204);
    }
    if (method !== 'GET') return reply(405, 'Use PUT or GET.');
    const text = saved.get(url);
    return text === undefined ? reply(404, 'Not found') : reply(200, text);
  };
}

/** Makes `createLibrary` draw each call that the core makes to its store. */
async function drawPort(stage: Stage): Promise<void> {
  const core = await stage.load<{ createLibrary(store?: Store): Library }>('core.js');
  const { createLibrary } = core;
  core.createLibrary = (store) => {
    if (typeof store?.put !== 'function' || typeof store.get !== 'function')
      throw new CodeError(
        '`createLibrary` needs an object with the functions `put` and `get`. Did you call your adapter, as in `memoryStore()`?',
      );
    const draw = (name: string, input: unknown, work: () => unknown): Promise<unknown> =>
      drawCall(stage, ['core', 'client'], name, input, work);
    return createLibrary({
      put: (name, text) =>
        draw(`put('${name}', …)`, [name, text], async () => void (await store.put(name, text))),
      get: (name) => draw(`get('${name}')`, [name], () => store.get(name)),
    });
  };
}

/** How the core's call to the adapter ended. The adapter must have asked the storage service. */
function portOutcome(history: History, method: keyof Store, story: string): Outcome {
  const call = drawnCalls(history, 'client').find(({ name }) => name.startsWith(method));
  need(
    call,
    `The core never called your \`${method}\`. \`start\` should return \`createLibrary(yourStore)\`.`,
  );
  const outcome = outcomeOf(call);
  const request = [...history.exchanges.values()].find((each) => isDuring(call, each.request))?.request;
  need(
    request,
    `${story} Your \`${method}\` ${inWords(outcome)} without asking the storage service.`,
    outcome.packet,
  );
  const response = responseTo(history, request);
  need(
    response && response.endAt <= outcome.packet.at,
    `Your \`${method}\` finished before the storage service had answered. Did you \`await\` the \`fetch\`?`,
    outcome.packet,
  );
  need(
    ![400, 405].includes(response.head.status),
    `The storage service refused ${quote(`${request.head.method} ${request.head.url}`)}. ${response.text}`,
    response,
  );
  return outcome;
}

export default defineLab<Input>({
  program: 'module',
  files: ['app.js'],
  given: ['core.js'],
  actors: [
    { id: 'user', name: 'Web app', role: 'client', icon: 'browser' },
    { id: 'core', name: 'Core', role: 'server' },
    { id: 'client', name: 'Your adapter', role: 'server', icon: 'adapter' },
    { id: 'server', name: 'Storage', role: 'third', icon: 'database' },
  ],
  you: 'client',
  views: [{ type: 'sequence' }, { type: 'inspector' }],
  notes: { [RESTARTED]: { text: 'the server restarts', fault: true } },
  cases: [
    { name: 'A restart', input: EXAMPLE },
    { name: 'Another prompt', input: { name: 'release-notes', text: 'Summarise "what changed" in a list' } },
    { name: 'A prompt that nobody saved', input: { name: 'translate' } },
    { name: 'The storage service is down', input: { ...EXAMPLE, down: true } },
  ],

  async play(stage, input) {
    const { name, text } = input;
    stage.hosts.set(API, stage.network.connect('client', 'server', storageService(input), LINK));
    await drawPort(stage);
    const start = await stage.exported<() => Library | undefined>('app.js', 'start');
    const startAndCall = async (
      call: string,
      args: unknown,
      work: (library: Library) => unknown,
    ): Promise<void> => {
      const library = await start();
      if (typeof library?.save !== 'function')
        throw new CodeError('`start` must return the core, as in `return createLibrary(store)`.', {
          file: 'app.js',
        });
      await drawCall(stage, ['user', 'core'], call, args, () => work(library)).catch(() => {});
    };
    if (text) {
      await startAndCall(`save('${name}', …)`, [name, text], (library) => library.save(name, text));
      stage.mark('core', RESTARTED);
    }
    await startAndCall(`read('${name}')`, [name], (library) => library.read(name));
  },

  goals: [
    {
      text: 'A prompt survives a restart',
      check(history, { text, down }) {
        if (!text || down) return;
        const story = `The app saved ${text === EXAMPLE.text ? '' : 'another prompt, '}${quote(text)}, and the server restarted.`;
        const got = portOutcome(history, 'get', story);
        const put = portOutcome(history, 'put', story);
        need(
          !put.threw,
          `The storage service saved the prompt, but your \`put\` ${inWords(put)}.`,
          put.packet,
        );
        need(!got.threw && got.value === text, `${story} Then your \`get\` ${inWords(got)}.`, got.packet);
      },
    },
    {
      text: 'A missing prompt is `undefined`',
      check(history, { text }) {
        if (text) return;
        const story = 'We also read a prompt that nobody had saved.';
        const got = portOutcome(history, 'get', story);
        need(
          !got.threw && got.value === undefined,
          `${story} The service answered 404, and your \`get\` ${inWords(got)}. The core expects \`undefined\`.`,
          got.packet,
        );
      },
    },
    {
      text: 'A storage failure is an error',
      check(history, { down }) {
        if (!down) return;
        const story = 'We also tried while the storage service was down.';
        for (const method of ['put', 'get'] as const) {
          const outcome = portOutcome(history, method, story);
          need(
            outcome.threw,
            `${story} It answered 503, but your \`${method}\` ${inWords(outcome)} as if all was well. Throw if \`response.ok\` is false.`,
            outcome.packet,
          );
        }
      },
    },
  ],
});
