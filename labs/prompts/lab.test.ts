import { testLab } from '@/test/labs';
import lab from '.';

const MESSAGE = "{ role: 'user', content: { type: 'text', text } }";

testLab('prompts', lab, {
  start: 'your server has none yet',
  others: {
    'a description, and a plain shape': [
      ["title: 'Write", "description: 'Write"],
      ['z.object({ audience: z.string() })', '{ audience: z.string().optional() }'],
    ],
    'the tickets as a resource in a second message': [
      [
        MESSAGE,
        `{ role: 'user', content: { type: 'text', text: 'Update ' + audience } },
         { role: 'user', content: { type: 'resource', resource: { uri: 'ticket://open', text: titles.join() } } }`,
      ],
    ],
  },
  hardCoded: { code: [['${audience}', 'customers']], why: 'chose the audience “the sales team”' },
  mistakes: {
    'a tool’s result': {
      code: [[/messages: \[[^]*?\],/, "content: [{ type: 'text', text }],"]],
      why: 'Return `{ messages',
    },
    'content as a list': {
      code: [[MESSAGE, "{ role: 'user', content: [{ type: 'text', text }] }"]],
      why: 'not a list',
    },
    'a system message': { code: [["'user'", "'system'"]], why: '`role` is `system`' },
    'inputSchema, as in a tool': { code: [['argsSchema', 'inputSchema']], why: 'Put it in `argsSchema`' },
    'closed tickets too': { code: [[/\.filter.*/, '']], why: 'is closed, but its title is in the message' },
    'no return': { code: [[/return \{\s+messages[^]*?\};/, '']], why: 'Your function gave no result.' },
    'another name': { code: [['status_update', 'update']], why: 'It has `update`' },
  },
});
