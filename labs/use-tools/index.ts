import { allSent, paramsOf, quote, resultOf } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { MARK } from '@/lib/trace/format';
import type { History } from '@/lib/trace/history';
import { SERVER, YOUR_CLIENT } from '../parts/cast';
import { drawCall, drawnCalls, inWords, isDuring, outcomeOf, type Outcome } from '../parts/drawn-calls';
import { argumentsOf, textIn } from '../parts/mcp-evidence';
import { EXAMPLE_TICKETS, OTHER_TICKETS, type Ticket } from '../parts/tickets';
import { hostTools, trackerTools, type TextTool } from '../parts/tool-host';
import { defineLab } from '../runtime/define-lab';
import { print } from '../runtime/problem';

interface Command {
  name: string;
  args: Record<string, string>;
  fails?: true;
}

interface Input {
  tickets: Ticket[];
  tools: (keyof ReturnType<typeof trackerTools>)[];
  commands: Command[];
}

const typed = ({ name, args }: Command): string => `/${name} ${Object.values(args).join(' ')}`;

const toolsOf = ({ tickets, tools }: Input): TextTool[] => tools.map((key) => trackerTools(tickets)[key]);

const introOf = ({ tickets }: Input): string =>
  tickets === EXAMPLE_TICKETS ? '' : 'We tried your code with another server. ';

/** Requires that `run` passed a command on to the server. Returns what the tool said, and what `run` made of it. */
function commandRun(history: History, input: Input, command: Command): Outcome & { lines: string[] } {
  const call = drawnCalls(history, 'client')[input.commands.indexOf(command) + 1];
  const outcome = outcomeOf(call);
  const story = `${introOf(input)}The user typed ${quote(typed(command))}`;
  const request = allSent(history, 'tools/call').find(({ packet }) => call && isDuring(call, packet));
  need(request, `${story}, and \`run\` ${inWords(outcome)} without calling a tool.`, outcome.packet);
  const { name } = paramsOf(request);
  need(name === command.name, `${story}, but your code called ${quote(name)}.`, request.packet);
  const args = argumentsOf(request);
  need(
    Object.entries(command.args).every(([key, value]) => args[key] === value),
    `${story}, so the call’s \`arguments\` should be ${quote(command.args)}. The server got ${quote(args)}.`,
    request.packet,
  );
  return { ...outcome, lines: textIn(resultOf(history, request).result).split('\n') };
}

export default defineLab<Input>({
  program: 'module',
  files: ['commands.js'],
  given: ['connect.js'],
  actors: [{ id: 'app', name: 'Chat app', role: 'client', icon: 'chat' }, YOUR_CLIENT, SERVER],
  you: 'client',
  views: [{ type: 'sequence' }, { type: 'chat', title: 'Your chat app', clients: [] }, { type: 'inspector' }],
  cases: [
    {
      name: 'The ticket tracker',
      input: {
        tickets: EXAMPLE_TICKETS,
        tools: ['find', 'read'],
        commands: [
          { name: 'read_ticket', args: { id: '#7' } },
          { name: 'read_ticket', args: { id: '#99' }, fails: true },
        ],
      },
    },
    {
      name: 'A server with another tool',
      input: {
        tickets: OTHER_TICKETS,
        tools: ['find', 'read', 'list'],
        commands: [
          { name: 'list_tickets', args: { status: 'open' } },
          { name: 'find_ticket', args: { word: 'printer' }, fails: true },
        ],
      },
    },
  ],

  async play(stage, input) {
    hostTools(stage, toolsOf(input));
    const help = await stage.exported<() => unknown>('commands.js', 'help');
    const run = await stage.exported<(name: string, args: object) => unknown>('commands.js', 'run');
    const say = (from: string, text: string): void => stage.mark('app', MARK.chat, { from, text });
    const enter = (text: string, call: string, args: unknown, work: () => unknown): Promise<void> => {
      say('user', text);
      return drawCall(stage, ['app', 'client'], call, args, work).then(
        (value) => say('assistant', print(value)),
        ({ message }: Error) => say('app', `That command failed. ${message}`),
      );
    };
    await enter('/help', 'help()', undefined, help);
    for (const command of input.commands) {
      const { name, args } = command;
      await enter(typed(command), `run('${name}', …)`, [name, args], () => run(name, { ...args }));
    }
  },

  goals: [
    {
      text: '`help` lists the server’s tools',
      check(history, input) {
        const outcome = outcomeOf(drawnCalls(history, 'client')[0]);
        const { value, threw, packet } = outcome;
        const story = `${introOf(input)}\`help\` ${inWords(outcome)}`;
        need(!threw && typeof value === 'string', `${story}. It should return a string.`, packet);
        for (const { name } of toolsOf(input))
          need(value.includes(name), `${story}, which leaves out the server’s tool \`${name}\`.`, packet);
      },
    },
    {
      text: '`run` returns the tool’s text',
      check(history, input) {
        for (const command of input.commands.filter(({ fails }) => !fails)) {
          const outcome = commandRun(history, input, command);
          const { value, threw, lines, packet } = outcome;
          const story = `${introOf(input)}\`run\` ${inWords(outcome)}`;
          need(
            !threw && typeof value === 'string' && !value.includes('"text"'),
            `${story}. It should return only the tool’s text, as a string.`,
            packet,
          );
          for (const line of lines)
            need(
              value.includes(line),
              `${story}, which leaves out ${quote(line)}. Join the \`text\` of every block in \`result.content\`.`,
              packet,
            );
        }
      },
    },
    {
      text: '`run` throws when the tool fails',
      check(history, input) {
        for (const command of input.commands.filter(({ fails }) => fails)) {
          const outcome = commandRun(history, input, command);
          const { value, threw, lines, packet } = outcome;
          const story = `${introOf(input)}The tool failed with ${quote(lines[0])}, and \`run\` ${inWords(outcome)}`;
          need(threw, `${story} as if it had worked. Check \`result.isError\`.`, packet);
          need(
            lines.every((line) => String(value).includes(line)),
            `${story}. Put the tool’s text in your error, so that the user learns why.`,
            packet,
          );
        }
      },
    },
  ],
});
