import { quote } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import type { History } from '@/lib/trace/history';
import { callsTo, toolResult, workingResult } from '../parts/mcp-evidence';
import { EXAMPLE_TICKETS, OTHER_TICKETS } from '../parts/tickets';
import { connectAssistant, defineTrackerLab, ticketsLeft, type TrackerCase } from '../parts/tracker';

const TOOL = 'close_ticket';

interface Input extends TrackerCase {
  id: number;
}

function statusOf({ tickets, id }: Input): string {
  return tickets.find((ticket) => ticket.id === id)?.status ?? 'missing';
}

/** Requires an error that names the ticket. `fact` says why the call can't work. */
function needError(history: History, id: number, fact: string): ReturnType<typeof toolResult> {
  const answer = toolResult(history, callsTo(history, TOOL)[0]);
  const { result, text, packet } = answer;
  need(
    result.isError,
    `${fact}, but the result ${text ? `says ${quote(text)} and ` : ''}has no \`isError: true\`. The model will think that the call worked.`,
    packet,
  );
  need(text.trim(), 'The error has no text, so the model can’t tell what went wrong.', packet);
  need(
    text.includes(String(id)),
    `The model gets the error ${quote(text)}. Throw an error of your own, with the id, ${id}, in it.`,
    packet,
  );
  return answer;
}

export default defineTrackerLab<Input>({
  cases: [
    { name: 'A ticket that doesn’t exist', input: { tickets: EXAMPLE_TICKETS, id: 70 } },
    {
      name: 'Another missing ticket',
      input: {
        tickets: OTHER_TICKETS,
        id: 7,
        intro: 'We also tried to close ticket 7 in a different tracker.',
      },
    },
    {
      name: 'A ticket that is already closed',
      input: {
        tickets: OTHER_TICKETS,
        id: 41,
        intro: 'We also tried to close ticket 41 in a different tracker.',
      },
    },
    {
      name: 'An open ticket',
      input: { tickets: OTHER_TICKETS, id: 57, intro: 'We also tried to close an open ticket, number 57.' },
    },
  ],

  async play(stage, { id }) {
    await (await connectAssistant(stage)).ask(`Close ticket ${id}.`, TOOL, { id });
  },

  goals: [
    {
      text: 'A missing ticket gives an error that helps',
      check(history, input) {
        if (statusOf(input) !== 'missing') return;
        const { text, packet } = needError(history, input.id, `There is no ticket ${input.id}`);
        need(
          /list.tickets/i.test(text),
          `The error says ${quote(text)}. Also mention \`list_tickets\`, so that the model knows how to find the right id.`,
          packet,
        );
      },
    },
    {
      text: 'An already closed ticket gives an error',
      check(history, input) {
        if (statusOf(input) !== 'closed') return;
        const { text, packet } = needError(history, input.id, 'That ticket is already closed');
        need(
          /closed|already|n[o'’]t open|no open/i.test(text),
          `The error says ${quote(text)}. Say that the ticket is already closed.`,
          packet,
        );
      },
    },
    {
      text: 'An open ticket still closes',
      check(history, input) {
        if (statusOf(input) !== 'open') return;
        const { packet } = workingResult(history, callsTo(history, TOOL)[0]);
        need(
          statusOf({ ...input, tickets: ticketsLeft(history) }) === 'closed',
          'The tool reported success, but the ticket’s `status` isn’t `closed`.',
          packet,
        );
      },
    },
  ],
});
