import { quote } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { Assistant, CHAT } from '../parts/assistant';
import { ASSISTANT, YOUR_SERVER } from '../parts/cast';
import { callsTo, listedTool, workingResult } from '../parts/mcp-evidence';
import { mcpServer } from '../parts/mcp-server';
import { EXAMPLE_TICKETS, OTHER_TICKETS, stockTickets, type Ticket } from '../parts/tickets';
import { defineLab } from '../runtime/define-lab';

const TOOL = 'list_tickets';

export default defineLab<Ticket[]>({
  program: 'mcp-server',
  files: ['server.js'],
  given: ['tickets.js'],
  actors: [ASSISTANT, YOUR_SERVER],
  you: 'server',
  views: [{ type: 'sequence' }, CHAT, { type: 'inspector' }],
  cases: [
    { name: 'Today’s tickets', input: EXAMPLE_TICKETS },
    { name: 'Another team’s tickets', input: OTHER_TICKETS },
  ],

  async play(stage, tickets) {
    await stockTickets(stage, tickets);
    await new Assistant(stage, await mcpServer(stage, 'server.js')).ask('Which tickets are open?', TOOL);
  },

  goals: [
    {
      text: 'The assistant finds `list_tickets`',
      check: (history) => void listedTool(history, TOOL),
    },
    {
      text: 'Its description says what it’s for',
      check(history) {
        const { description, packet } = listedTool(history, TOOL);
        need(description, 'The tool has no `description`, so a model can only guess when to use it.', packet);
        need(
          /ticket/i.test(description),
          `The description is ${quote(description)}. Mention tickets, so that a model knows when to use the tool.`,
          packet,
        );
      },
    },
    {
      text: 'It returns the open tickets, and no others',
      check(history, tickets) {
        const { text, packet } = workingResult(history, callsTo(history, TOOL)[0]);
        const team = tickets === EXAMPLE_TICKETS ? '' : 'We tried your tool on another team’s tickets. ';
        for (const { id, title, status } of tickets) {
          const named = text.includes(title);
          if (status === 'closed')
            need(!named, `${team}Ticket ${id} is closed, but the result lists it.`, packet);
          else {
            need(
              named,
              `${team}Ticket ${id}, “${title}”, is open, but its title isn’t in the result.`,
              packet,
            );
            need(
              text.includes(String(id)),
              `${team}The result has “${title}”, but not its id, ${id}.`,
              packet,
            );
          }
        }
      },
    },
  ],
});
