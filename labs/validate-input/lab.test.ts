import { testLab } from '@/test/labs';
import lab from '.';

const [TITLE, PRIORITY] = ['z.string().min(1)', "z.enum(['low', 'high'])"];

testLab('validate-input', lab, {
  start: 'Your server accepted the priority `urgent`.',
  others: {
    'literals, and a trimmed title': [
      [TITLE, 'z.string().trim().nonempty().max(80)'],
      [PRIORITY, "z.union([z.literal('high'), z.literal('low')])"],
    ],
    'a default, and a check in the function': [
      [TITLE, 'z.string()'],
      [PRIORITY, `${PRIORITY}.default('low')`],
      ['const id =', "if (!title) throw new Error('Give a title.'); const id ="],
    ],
  },
  hardCoded: {
    code: [[PRIORITY, "z.string().describe('low or high').refine((value) => value !== 'urgent')"]],
    why: 'We also tried other arguments. Your server accepted the priority `medium`.',
  },
  mistakes: {
    'an empty title': { code: [[TITLE, 'z.string()']], why: 'accepted an empty title' },
    'an optional title': { code: [[TITLE, `${TITLE}.optional()`]], why: 'accepted a call with no title' },
    'any string as a priority': { code: [[PRIORITY, 'z.string()']], why: '`priority` can be `low`' },
    'too strict': { code: [[TITLE, 'z.string().min(5)']], why: /refused `\{"title":"Typo".*Too small/ },
    'no parentheses after z.string': { code: [[TITLE, 'z.string']], why: /Zod schema/ },
    'no list for z.enum': { code: [[PRIORITY, "z.enum('low', 'high')"]], why: '`priority` can be `low`' },
    'checking after saving': {
      code: [
        [TITLE, 'z.string()'],
        ['const text = `Created', "if (!title) throw new Error('Give a title.'); const text = `Created"],
      ],
      why: 'A refused call must save nothing.',
    },
  },
});
