import { testLab } from '@/test/labs';
import lab from '.';

const CHECKS = /if \(!ticket\)[^]*?(?=ticket\.status = 'closed')/;
const returning = (flag: string) => `
  const fail = (text) => ({ content: [{ type: 'text', text }], ${flag} });
  if (!ticket) return fail('Call list_tickets, because #' + id + ' is unknown');
  if (ticket.status !== 'open') return fail('#' + id + ' is not open');`;

testLab('tool-errors', lab, {
  start: 'There is no ticket 70, but the result says `Closed #70.`',
  others: {
    'returning isError': [[CHECKS, returning('isError: true')]],
    'one check for both': [
      [CHECKS, "if (ticket?.status !== 'open') throw Error(`${id} is missing or closed. See list_tickets`);"],
    ],
  },
  hardCoded: {
    code: [[CHECKS, "if (id === 70) throw new Error('No ticket 70. Try list_tickets.'); if (ticket) "]],
    why: 'ticket 7 in a different tracker. There is no ticket 7',
  },
  mistakes: {
    'no isError': { code: [[CHECKS, returning('')]], why: 'has no `isError: true`' },
    'a crash': { code: [[CHECKS, '']], why: 'with the id, 70, in it.' },
    'no advice': { code: [[' Try list_tickets.', '']], why: 'Also mention `list_tickets`' },
    'only one check': { code: [["ticket.status === 'closed'", 'false']], why: 'is already closed, but' },
    'never closing': { code: [["ticket.status = 'closed';", '']], why: 'isn’t `closed`' },
    'returning the error': { code: [['throw new Error', 'return new Error']], why: /isError|content/ },
  },
});
