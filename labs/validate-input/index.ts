import { quote } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import type { JsonObject } from '@/lib/protocol/jsonrpc/message';
import type { History } from '@/lib/trace/history';
import { callsTo, listedTool, toolResult, workingResult } from '../parts/mcp-evidence';
import { EXAMPLE_TICKETS, OTHER_TICKETS, type Ticket } from '../parts/tickets';
import { connectAssistant, defineTrackerLab, ticketsLeft, type TrackerCase } from '../parts/tracker';

const TOOL = 'create_ticket';

interface Input extends TrackerCase {
  question: string;
  /** The model tries these in turn, until the server accepts one. */
  bad: { args: JsonObject; flaw: string }[];
  /** It sends this if the server has refused all of those. */
  good: { title: string; priority: string };
}

function created(history: History, before: Ticket[]): Ticket[] {
  return ticketsLeft(history).filter(({ id }) => !before.some((ticket) => ticket.id === id));
}

export default defineTrackerLab<Input>({
  cases: [
    {
      name: 'A priority that doesn’t exist',
      input: {
        tickets: EXAMPLE_TICKETS,
        question: 'Checkout crashes! File a ticket, it’s urgent.',
        bad: [{ args: { title: 'Checkout crashes', priority: 'urgent' }, flaw: 'the priority `urgent`' }],
        good: { title: 'Checkout crashes', priority: 'high' },
      },
    },
    {
      name: 'Other bad arguments',
      input: {
        tickets: OTHER_TICKETS,
        intro: 'We also tried other arguments.',
        question: 'File a ticket about the 404 page.',
        bad: [
          { args: { title: '', priority: 'low' }, flaw: 'an empty title' },
          { args: { priority: 'low' }, flaw: 'a call with no title' },
          { args: { title: 404, priority: 'low' }, flaw: 'the number `404` as a title' },
          { args: { title: 'Fix the 404 page', priority: 'medium' }, flaw: 'the priority `medium`' },
        ],
        good: { title: 'Fix the 404 page', priority: 'low' },
      },
    },
    {
      name: 'Good arguments',
      input: {
        tickets: OTHER_TICKETS,
        intro: 'We also tried a call with good arguments.',
        question: 'File a ticket called “Typo”. It can wait.',
        bad: [],
        good: { title: 'Typo', priority: 'low' },
      },
    },
  ],

  async play(stage, { question, bad, good }) {
    const assistant = await connectAssistant(stage);
    const [first, ...retries] = [...bad.map(({ args }) => args), good];
    let result = await assistant.ask(question, TOOL, first);
    for (const args of retries) if (result?.isError) result = await assistant.call(TOOL, args);
  },

  goals: [
    {
      text: 'The schema tells the model what to send',
      check(history) {
        const { inputSchema, packet } = listedTool(history, TOOL);
        const { title = {}, priority = {} } = inputSchema.properties ?? {};
        for (const value of ['low', 'high'])
          need(
            JSON.stringify(priority).includes(value),
            `The schema that the model reads doesn’t say that \`priority\` can be \`${value}\`.`,
            packet,
          );
        need(
          JSON.stringify(title).includes('"string"'),
          'The schema that the model reads doesn’t say that `title` is a string.',
          packet,
        );
      },
    },
    {
      text: 'Bad arguments are refused',
      check(history, { tickets, bad, good }) {
        const calls = callsTo(history, TOOL);
        for (const [index, call] of calls.slice(0, bad.length).entries()) {
          const { result, packet } = toolResult(history, call);
          need(result.isError, `Your server accepted ${bad[index]?.flaw}.`, packet);
        }
        for (const { title, priority } of created(history, tickets))
          need(
            title === good.title && priority === good.priority,
            `Your server saved a ticket with the title ${quote(JSON.stringify(title))} and the priority ${quote(priority)}. A refused call must save nothing.`,
            calls[0].packet,
          );
      },
    },
    {
      text: 'Good arguments still create a ticket',
      check(history, { tickets, bad, good }) {
        // If the server accepted a bad call, the model never sent the good one. The last case always sends it.
        const call = callsTo(history, TOOL)[bad.length];
        if (!call) return;
        const { packet } = workingResult(history, call);
        need(
          created(history, tickets).some(({ title }) => title === good.title),
          `The call worked, but the tracker has no new ticket called “${good.title}”.`,
          packet,
        );
      },
    },
  ],
});
