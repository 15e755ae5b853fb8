import { testLab } from '@/test/labs';
import lab from '.';

const [SCHEMA, DATA] = [/outputSchema: [^]*?\}\),/, 'structuredContent: { open, closed },'];

testLab('structured-output', lab, {
  start: 'The result has no `structuredContent`',
  others: {
    'a plain shape, with a total': [
      [SCHEMA, 'outputSchema: { open: z.number(), closed: z.number(), total: z.number() },'],
      [DATA, 'structuredContent: { closed, open, total: tickets.length },'],
    ],
    'JSON as the text': [[/`\$\{open\} open.*`/, 'JSON.stringify({ open, closed })']],
  },
  hardCoded: {
    code: [[DATA, 'structuredContent: { open: 2, closed: 1 },']],
    why: /another team’s tickets.*`open` should be the number 3/,
  },
  mistakes: {
    'no schema': { code: [[SCHEMA, '']], why: 'has no `outputSchema`' },
    'no data': { code: [[DATA, '']], why: 'must have `structuredContent` too' },
    'data as a string': {
      code: [[DATA, 'structuredContent: JSON.stringify({ open, closed }),']],
      why: /doesn’t fit your `outputSchema`.*expected object/,
    },
    'the wrong type': { code: [['open: z.int()', 'open: z.string()']], why: '`open` is a number' },
    'no text': { code: [["content: [{ type: 'text', text }],\n", 'content: [],']], why: 'has no text' },
  },
});
