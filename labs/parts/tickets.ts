import type { Stage } from '../runtime/stage';

export interface Ticket {
  id: number;
  title: string;
  status: 'open' | 'closed';
  /** Only a ticket that `create_ticket` made has one. */
  priority?: string;
}

/** The same as in `tickets.js`, for a lab's first case. */
export const EXAMPLE_TICKETS: Ticket[] = [
  { id: 7, title: 'Login page is slow', status: 'open' },
  { id: 8, title: 'Typo in the footer', status: 'closed' },
  { id: 9, title: 'Export loses dates', status: 'open' },
];

export const OTHER_TICKETS: Ticket[] = [
  { id: 41, title: 'Search ignores accents', status: 'closed' },
  { id: 42, title: 'Avatar upload fails', status: 'open' },
  { id: 57, title: 'Dark mode flickers', status: 'open' },
  { id: 63, title: 'Emails arrive twice', status: 'open' },
];

export function openAmong(tickets: Ticket[]): Ticket[] {
  return tickets.filter(({ status }) => status === 'open');
}

/** Fills `tickets.js` with a case's tickets. It returns the list that the learner's code reads and changes. */
export async function stockTickets(stage: Stage, stock: Ticket[]): Promise<Ticket[]> {
  const { tickets } = await stage.load<{ tickets: Ticket[] }>('tickets.js');
  tickets.splice(0, tickets.length, ...stock.map((ticket) => ({ ...ticket })));
  return tickets;
}
