import type { Tool } from '@modelcontextprotocol/server';
import { askModel } from '@/demos/parts/clients/ask-model';
import type { Reply, ToolUse, Turn } from '@/demos/parts/clients/scripted-model';
import { allSent, paramsOf, quote, resultOf, type Said } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { isObject } from '@/lib/protocol/jsonrpc/message';
import { count } from '@/lib/trace/describe';
import { MARK } from '@/lib/trace/format';
import type { History, Message } from '@/lib/trace/history';
import { SERVER, YOUR_CLIENT } from '../parts/cast';
import { drawCall, drawnCalls, inWords, outcomeOf } from '../parts/drawn-calls';
import { argumentsOf, textIn } from '../parts/mcp-evidence';
import { EXAMPLE_TICKETS, OTHER_TICKETS } from '../parts/tickets';
import { hostTools, trackerTools } from '../parts/tool-host';
import { defineLab } from '../runtime/define-lab';
import { CodeError, print } from '../runtime/problem';
import type { Stage } from '../runtime/stage';

interface Input {
  question: string;
  /** The model ignores every result, and asks for the same tool again. */
  stuck?: true;
}

const EXAMPLE = 'Find the ticket about login, then read it';
const MAX_CALLS = 10;
/** The run ends here, so that a loop with no limit gets a missed goal and not a flood. */
const MAX_ROUNDS = 15;

/** Checks what the learner passed to the model. Turns in other roles, such as the model's own, are left out. */
function readPrompt(prompt: unknown): { turns: Turn[]; tools: Tool[] } {
  const { turns, tools } = isObject(prompt) ? prompt : ({} as Record<string, unknown>);
  if (!Array.isArray(turns) || !Array.isArray(tools) || !tools.every((tool) => tool?.inputSchema))
    throw new CodeError(
      'Call the model with `model({ turns, tools })`, and pass it the tools from `listTools`.',
    );
  const read = turns.filter((turn) => turn?.role !== 'assistant' && turn?.role !== 'model');
  for (const turn of read)
    if (typeof turn?.text !== 'string')
      throw new CodeError(
        `Each turn needs a \`text\` that is a string, but the model was given ${quote(turn)}.`,
      );
  return { turns: read, tools };
}

function converse(
  stage: Stage,
  { question, stuck }: Input,
  answer: (...args: unknown[]) => unknown,
): Promise<void> {
  const say = (from: string, text: string): void => stage.mark('client', MARK.chat, { from, text });
  return new Promise<void>((end) => {
    let rounds = 0;
    const model = (prompt: unknown): Promise<Reply> => {
      const { turns, tools } = readPrompt(prompt);
      if (++rounds <= MAX_ROUNDS) return askModel(stage, 'client', stuck ? turns.slice(0, 1) : turns, tools);
      end();
      return new Promise(() => {});
    };
    say('user', question);
    void drawCall(stage, ['user', 'client'], 'answer(question)', question, () => answer(question, model))
      .then(
        (value) => (value ? say('assistant', print(value)) : say('app', 'There was no answer.')),
        ({ message }: Error) => say('app', message),
      )
      .then(end);
  });
}

interface Round {
  packet: Message;
  turns: Turn[];
  reply?: { packet: Message; use?: ToolUse; answer?: string };
  /** The tool calls between this round and the next. */
  calls: Said[];
}

function roundsOf(history: History): Round[] {
  const asked = drawnCalls<{ turns: Turn[] }>(history, 'model');
  need(asked.length > 0, 'Your code never asked the model.');
  return asked.map(({ packet, input, outcome }, index) => ({
    packet,
    turns: input?.turns ?? [],
    reply: outcome && { packet: outcome.packet, ...(outcome.value as Reply) },
    calls: allSent(history, 'tools/call').filter(
      ({ packet: { order } }) => order > packet.order && order < (asked[index + 1]?.packet.order ?? Infinity),
    ),
  }));
}

const introOf = ({ question }: Input): string =>
  question === EXAMPLE ? '' : `We also asked “${question}”. `;

export default defineLab<Input>({
  program: 'module',
  files: ['agent.js'],
  given: ['connect.js'],
  actors: [
    { id: 'user', name: 'Chat app', role: 'client', icon: 'chat' },
    YOUR_CLIENT,
    { id: 'model', name: 'Scripted model', role: 'third', icon: 'model' },
    SERVER,
  ],
  you: 'client',
  views: [
    { type: 'sequence' },
    { type: 'chat', title: 'A chat with a scripted model', clients: ['client'] },
    { type: 'inspector' },
  ],
  cases: [
    { name: 'A question that takes two tools', input: { question: EXAMPLE } },
    {
      name: 'A question that takes four calls',
      input: {
        question: 'Find the ticket about avatar, then read it, then find one about emails, then read it',
      },
    },
    { name: 'A tool that fails', input: { question: 'Find the ticket about printers, then read it' } },
    { name: 'A model that is stuck', input: { question: 'Find the ticket about search', stuck: true } },
  ],

  async play(stage, input) {
    const { find, read } = trackerTools(input.question === EXAMPLE ? EXAMPLE_TICKETS : OTHER_TICKETS);
    hostTools(stage, [find, read]);
    await converse(stage, input, await stage.exported('agent.js', 'answer'));
  },

  goals: [
    {
      text: 'Each tool that the model asks for is called',
      check(history, input) {
        if (input.stuck) return;
        const rounds = roundsOf(history);
        need(
          rounds[0]?.reply?.use,
          'The model didn’t ask for a tool. Give it the question and the tools, and `await` its reply.',
          rounds[0]?.packet,
        );
        for (const { reply, calls } of rounds.slice(0, MAX_CALLS)) {
          if (!reply?.use) continue;
          const story = `${introOf(input)}The model asked for \`${reply.use.name}\` with ${quote(reply.use.arguments)}`;
          const [call] = calls;
          need(call, `${story}, but your code didn’t call it.`, reply.packet);
          const [name, args] = [paramsOf(call).name, argumentsOf(call)];
          need(
            name === reply.use.name && JSON.stringify(args) === JSON.stringify(reply.use.arguments),
            `${story}, but your code called ${quote(name)} with ${quote(args)}.`,
            call.packet,
          );
        }
      },
    },
    {
      text: 'The model sees every result',
      check(history, input) {
        if (input.stuck) return;
        const rounds = roundsOf(history);
        need(
          rounds[0]?.calls.length,
          'No tool has been called yet, so there is no result to give the model.',
        );
        const results: { text: string; failed: boolean }[] = [];
        for (const [index, { calls }] of rounds.slice(0, MAX_CALLS - 1).entries()) {
          if (!calls[0]) continue;
          const { result, packet } = resultOf(history, calls[0]);
          results.push({ text: textIn(result), failed: !!result.isError });
          const next = rounds[index + 1];
          const story = `${introOf(input)}A tool answered`;
          need(next, `${story} ${quote(textIn(result))}, but your code didn’t ask the model again.`, packet);
          need(
            next.turns[0]?.text.includes(input.question),
            'The model remembers nothing, so `turns` must still start with the user’s question.',
            next.packet,
          );
          for (const { text, failed } of results) {
            const turn = next.turns.slice(1).find((each) => each.text.includes(text));
            need(
              turn,
              `${story} ${quote(text)}, but that isn’t in the \`turns\` that the model got.`,
              next.packet,
            );
            need(
              !!turn.failed === failed,
              `${story} ${quote(text)}, and the model was told that it ${failed ? 'worked' : 'failed'}. Set \`failed\` to \`result.isError\`.`,
              next.packet,
            );
          }
        }
      },
    },
    {
      text: 'The user gets the model’s answer',
      check(history, input) {
        if (input.stuck) return;
        const last = roundsOf(history).at(-1);
        const [call] = drawnCalls(history, 'client');
        const said = last?.reply?.answer;
        need(
          said || call?.outcome,
          `${introOf(input)}The model never got as far as an answer.`,
          last?.packet,
        );
        const outcome = outcomeOf(call);
        const story = `${introOf(input)}Your function ${inWords(outcome)}`;
        need(said, `${story} before the model had an answer.`, outcome.packet);
        need(
          !outcome.threw && typeof outcome.value === 'string' && outcome.value.includes(said),
          `${story}, but the model’s answer was ${quote(said)}.`,
          outcome.packet,
        );
      },
    },
    {
      text: 'A model that is stuck gets stopped',
      check(history, { stuck }) {
        if (!stuck) return;
        const calls = allSent(history, 'tools/call');
        const story = 'We also tried a model that asks for the same tool forever.';
        need(calls.length > 1, `${story} Your code has no loop to stop yet.`);
        need(
          calls.length <= MAX_CALLS,
          `${story} Your code made ${count(calls.length, 'tool call')}, and should give up after ${MAX_CALLS}.`,
          calls[MAX_CALLS]?.packet,
        );
        need(
          drawnCalls(history, 'client')[0]?.outcome,
          `${story} Your code stopped calling the tool, but never returned.`,
          calls.at(-1)?.packet,
        );
      },
    },
  ],
});
