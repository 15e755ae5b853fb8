import { isObject, notificationText } from '@/lib/protocol/jsonrpc/message';
import type { SocketServer } from '@/lib/sim/web-socket';
import { tryParse } from '@/lib/trace/describe';
import { LINK } from '../parts/cast';
import { CodeError, print } from '../runtime/problem';
import type { Stage } from '../runtime/stage';

// The app that uses the learner's client, and the server that it calls.

/** A call that the app makes, and how the server answers it. No two calls in a case have the same method. */
export interface Call {
  method: string;
  atMs: number;
  takesMs: number;
  result?: string | number | boolean;
  error?: string;
}

export interface Script {
  calls: Call[];
  /** When the server sends a notification, and then a reply to no call. */
  straysAtMs?: number;
}

/** A call's promise settled: `{ heading: method, text, how }`. */
export const SETTLED = 'settled';
/** The learner's `receive` threw: `{ text }` is the message that it was given. */
export const THREW = 'threw';
export const STRAY_ID = 9000;

const FILE = 'client.js';
const RUN_MS = 3000;

type CreateClient = (send: (text: unknown) => void) => unknown;

function serverFor({ clock }: Stage, { calls, straysAtMs }: Script): SocketServer {
  return (send) => {
    const reply = (id: unknown, outcome: object): void =>
      send(JSON.stringify({ jsonrpc: '2.0', id, ...outcome }));
    if (straysAtMs) {
      clock.after(straysAtMs, () => send(notificationText('file_changed', { path: 'README.md' })));
      clock.after(straysAtMs + 100, () => reply(STRAY_ID, { result: 'Nobody asked' }));
    }
    return {
      closed() {},
      receive(text) {
        const json = tryParse(text);
        if (!isObject(json) || json.id === undefined) return;
        const call = calls.find(({ method }) => method === json.method);
        if (!call) return;
        const { takesMs, result, error } = call;
        clock.after(takesMs, () =>
          reply(json.id, error ? { error: { code: 1, message: error } } : { result }),
        );
      },
    };
  };
}

export async function runApp(stage: Stage, script: Script): Promise<void> {
  const createClient = await stage.exported<CreateClient>(FILE, 'createClient');
  const link = { ...LINK, protocol: 'jsonrpc' } as const;
  const open = stage.network.webSocket('client', 'server', '/rpc', link, serverFor(stage, script));
  let deliver: (text: string) => unknown = () => {};
  const socket = await open({
    closed() {},
    async receive(text) {
      try {
        await deliver(text);
      } catch (error) {
        stage.mark('client', THREW, { text });
        stage.fail(error);
      }
    },
  });
  const client = createClient((text) => socket.send(String(text)));
  const { call, receive } = isObject(client) ? client : {};
  if (typeof call !== 'function' || typeof receive !== 'function')
    throw new CodeError('`createClient` must return two functions, like this: `return { call, receive }`.', {
      file: FILE,
    });
  deliver = (text) => receive.call(client, text);

  const make = async ({ method, result, error }: Call): Promise<void> => {
    const settle = (how: string, text: string, right: boolean): void =>
      stage.mark('client', SETTLED, { heading: method, how, text, fault: !right });
    const promise: unknown = call.call(client, method, {});
    if (!(promise instanceof Promise))
      throw new CodeError(`\`call\` must return a promise, but it returned ${print(promise)}.`, {
        file: FILE,
      });
    await promise.then(
      (value) => settle('resolved', String(JSON.stringify(value)), !error && value === result),
      (reason) =>
        settle(
          'rejected',
          print(reason),
          reason instanceof Error && !!error && reason.message.includes(error),
        ),
    );
  };
  for (const each of script.calls) stage.clock.after(each.atMs, () => void make(each).catch(stage.fail));
  await stage.sleep(RUN_MS);
}
