import { testLab } from '@/test/labs';
import lab from '.';

const [TEXT, THROW] = [/`\$\{ticket.title\} \(.*`/, /if \(!ticket\) throw new Resource.*/];

testLab('resources', lab, {
  start: 'your server has no resources yet',
  others: {
    'JSON, and an ordinary error': [
      [TEXT, 'JSON.stringify(ticket)'],
      [THROW, "if (!ticket) throw new Error('No such ticket');"],
    ],
    'another name for the variable': [
      ['ticket://{id}', 'ticket://{number}'],
      ['(uri, { id })', 'async (uri, { number: id })'],
      ['uri: uri.href', 'uri: String(uri)'],
    ],
  },
  hardCoded: {
    code: [[TEXT, "'Login page is slow (open)'"]],
    why: /another team’s ticket 41.*Search ignores accents/,
  },
  mistakes: {
    'comparing a string with a number': { code: [['Number(id)', 'id']], why: 'use `Number(id)`?' },
    'content, as in a tool': { code: [['contents:', 'content:']], why: 'Note the “s”' },
    'the ticket as the text': { code: [[TEXT, 'ticket']], why: 'must be a string' },
    'no uri': { code: [['uri: uri.href, ', '']], why: 'Use `uri: uri.href`' },
    'no check': { code: [[THROW, '']], why: 'doesn’t tell the app that the ticket is missing' },
    'an empty result': { code: [[THROW, 'if (!ticket) return { contents: [] };']], why: 'sent a result' },
    'another scheme': { code: [['ticket://', 'tickets://']], why: 'It has `tickets://{id}`' },
    'no template': {
      code: [[/new ResourceTemplate[^]*?\}\),/, "'ticket://{id}',"]],
      why: 'Wrap the pattern',
    },
    'no return': { code: [[/return \{ contents.*/, '']], why: 'Your function gave no result.' },
  },
});
