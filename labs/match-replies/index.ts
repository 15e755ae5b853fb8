import { quote } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { isObject, type JsonObject } from '@/lib/protocol/jsonrpc/message';
import { tryParse } from '@/lib/trace/describe';
import { marksNamed, type History, type Message } from '@/lib/trace/history';
import { SERVER, YOUR_CLIENT } from '../parts/cast';
import { quoteJson } from '../parts/rpc-server';
import { defineLab } from '../runtime/define-lab';
import { runApp, SETTLED, STRAY_ID, THREW, type Call, type Script } from './app';

function framesFrom({ messages }: History, actor: string): { packet: Message; json: JsonObject }[] {
  return messages
    .filter(({ part, from }) => part === 'data' && from === actor)
    .map((packet) => {
      const json = tryParse(packet.text);
      need(
        isObject(json),
        `Your code sent ${quote(packet.text)}. Give \`send\` a request as JSON text.`,
        packet,
      );
      return { packet, json };
    });
}

function requestFor(history: History, { method }: Call): { packet: Message; json: JsonObject } {
  const request = framesFrom(history, 'client').find(({ json }) => json.method === method);
  need(request, `The app called \`${method}\`, and your code never sent that request.`);
  return request;
}

function needSettledRightly(history: History, call: Call): void {
  const { method, result, error } = call;
  const { packet } = requestFor(history, call);
  const settled = marksNamed(history, SETTLED).find(({ data }) => data?.heading === method);
  const wanted = error
    ? `reject with an \`Error\` that says ${quote(error)}`
    : `resolve with ${quoteJson(result)}`;
  need(settled, `The call to \`${method}\` should ${wanted}, but it’s still waiting.`, packet);
  const { fault, how, text } = settled.data ?? {};
  need(!fault, `The call to \`${method}\` should ${wanted}, but it ${how} with ${quote(text)}.`, settled);
}

export default defineLab<Script>({
  program: 'module',
  files: ['client.js'],
  actors: [YOUR_CLIENT, SERVER],
  you: 'client',
  views: [
    { type: 'sequence' },
    { type: 'board', title: 'What each call got', mark: SETTLED, empty: 'No call has finished yet.' },
    { type: 'inspector' },
  ],
  notes: { [SETTLED]: { text: '{heading} gets {text}' } },
  cases: [
    {
      name: 'Three calls at once',
      input: {
        calls: [
          { method: 'search_files', atMs: 100, takesMs: 900, result: '3 matches' },
          { method: 'read_file', atMs: 150, takesMs: 550, error: 'No such file' },
          { method: 'git_status', atMs: 200, takesMs: 200, result: 'On main' },
        ],
      },
    },
    {
      name: 'Another order, and messages that answer no call',
      input: {
        calls: [
          { method: 'count_errors', atMs: 100, takesMs: 200, result: 0 },
          { method: 'index_files', atMs: 150, takesMs: 1200, result: '84 files' },
          { method: 'write_file', atMs: 500, takesMs: 1100, error: 'The disk is full' },
          { method: 'is_saved', atMs: 550, takesMs: 500, result: false },
        ],
        straysAtMs: 750,
      },
    },
  ],

  play: runApp,

  goals: [
    {
      text: 'Each call goes out at once, with its own `id`',
      check(history, { calls }) {
        const requests = calls.map((call) => ({ ...call, ...requestFor(history, call) }));
        const openedAt = Number(history.messages.find(({ part }) => part === 'response')?.endAt);
        for (const request of requests) {
          const { method, atMs, json, packet } = request;
          need(json.jsonrpc === '2.0', `The request for \`${method}\` needs \`"jsonrpc": "2.0"\`.`, packet);
          need(
            typeof json.id === 'number' || typeof json.id === 'string',
            `The \`id\` of \`${method}\` is ${quoteJson(json.id)}. It must be a number or a string.`,
            packet,
          );
          need(
            packet.at - openedAt - atMs < 100,
            `Your code held back \`${method}\`. Send each call without waiting for the others.`,
            packet,
          );
          const first = requests.find((other) => other.json.id === json.id);
          need(
            first === request,
            `\`${first?.method}\` and \`${method}\` both have the \`id\` ${quoteJson(json.id)}. Give each call a new one.`,
            packet,
          );
        }
      },
    },
    {
      text: 'Each call gets its own result',
      check(history, { calls }) {
        for (const call of calls) if (!call.error) needSettledRightly(history, call);
      },
    },
    {
      text: 'An error rejects its call',
      check(history, { calls }) {
        for (const call of calls) if (call.error) needSettledRightly(history, call);
      },
    },
    {
      text: 'A message that answers no call is ignored',
      check(history) {
        const settled = marksNamed(history, SETTLED);
        need(settled[0], 'No call has got its reply yet.');
        for (const { packet, json } of framesFrom(history, 'server')) {
          if ('id' in json && json.id !== STRAY_ID) continue;
          const what = `The server sent ${json.method ? 'a notification' : 'a reply that no call was waiting for'}`;
          const threw = marksNamed(history, THREW).some(({ data }) => data?.text === packet.text);
          need(!threw, `${what}, and \`receive\` threw an error.`, packet);
          const ended = settled.find(({ at }) => at === packet.endAt);
          need(
            !ended,
            `${what}, and your code used it to end the call to \`${ended?.data?.heading}\`.`,
            packet,
          );
        }
      },
    },
  ],
});
