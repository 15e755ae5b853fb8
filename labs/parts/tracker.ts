import { Miss, type Goal } from '@/lib/exercise/goal';
import { isObject } from '@/lib/protocol/jsonrpc/message';
import type { ClientOptions } from '@/lib/protocol/mcp/client/link';
import { marksNamed, type History } from '@/lib/trace/history';
import type { Lab } from '../runtime/define-lab';
import type { Stage } from '../runtime/stage';
import { Assistant, CHAT } from './assistant';
import { ASSISTANT, YOUR_SERVER } from './cast';
import { mcpServer } from './mcp-server';
import { stockTickets, type Ticket } from './tickets';

// What the labs that grow the ticket tracker have in common.

const TICKET_LEFT = 'ticket-left';

export interface TrackerCase {
  tickets: Ticket[];
  /** For a case other than the example: a sentence that says what we tried. Each miss starts with it. */
  intro?: string;
}

export const ANOTHER_TEAM = 'We also tried another team’s tickets.';

type TrackerLab<Input> = Pick<Lab<Input>, 'cases' | 'play' | 'goals'> & Partial<Lab<Input>>;

function introduced<Input extends TrackerCase>({ text, check }: Goal<Input>): Goal<Input> {
  return {
    text,
    check(history, input) {
      try {
        check(history, input);
      } catch (error) {
        if (!(error instanceof Miss) || !input.intro) throw error;
        throw new Miss(`${input.intro} ${error.message}`, error.evidence);
      }
    },
  };
}

/** Like `defineLab`. It also fills the tracker before each case, and records what is in it afterwards. */
export function defineTrackerLab<Input extends TrackerCase>(lab: TrackerLab<Input>): Lab<Input> {
  return {
    program: 'mcp-server',
    files: ['server.js'],
    given: ['tickets.js'],
    actors: [ASSISTANT, YOUR_SERVER],
    you: 'server',
    views: [{ type: 'sequence' }, CHAT, { type: 'inspector' }],
    ...lab,
    async play(stage, input) {
      const tickets: unknown[] = await stockTickets(stage, input.tickets);
      await lab.play(stage, input);
      // The learner's code may have put anything in the list.
      for (const { id, title, status, priority } of tickets.filter(isObject))
        stage.mark('server', TICKET_LEFT, {
          id: Number(id) || 0,
          title: String(title),
          status: String(status),
          priority: String(priority),
        });
    },
    goals: lab.goals.map(introduced),
  };
}

export async function connectAssistant(stage: Stage, options?: Partial<ClientOptions>): Promise<Assistant> {
  return new Assistant(stage, await mcpServer(stage, 'server.js'), options);
}

/** What the tracker held when the case ended. */
export function ticketsLeft(history: History): Ticket[] {
  return marksNamed(history, TICKET_LEFT).map(({ data }) => data as unknown as Ticket);
}
