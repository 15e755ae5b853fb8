import { testLab } from '@/test/labs';
import lab from '.';

testLab('agent-loop', lab, {
  start: 'The model asked for `find_ticket` with `{"word":"login"}`, but your code didn’t call it.',
  others: {
    'recursion, which keeps the model’s own turns and throws to give up': `
      import { client } from './connect.js';
      export async function answer(question, model) {
        const { tools } = await client.listTools();
        async function step(turns, left) {
          const { use, answer } = await model({ turns, tools });
          if (!use) return answer;
          if (left === 0) throw new Error('Too many steps');
          const { content, isError = false } = await client.callTool({ name: use.name, arguments: use.arguments });
          const text = content.map((block) => block.text).join('');
          return step([...turns, { role: 'assistant', use }, { role: 'tool', text, failed: isError }], left - 1);
        }
        return step([{ role: 'user', text: question }], 10);
      }`,
    'a lower limit': [['round < 10', 'round < 6']],
  },
  hardCoded: {
    code: [['round < 10', 'round < 3']],
    why: /We also asked “Find the ticket about avatar.*before the model had an answer/,
  },
  mistakes: {
    'no limit': {
      code: [['round < 10', 'true']],
      why: 'Your code made 15 tool calls, and should give up after 10.',
    },
    'results that are thrown away': {
      code: [['turns.push', '']],
      why: 'isn’t in the `turns` that the model got',
    },
    'no failed': { code: [['failed: result.isError,', '']], why: 'the model was told that it worked' },
    'blocks in place of text': {
      code: [['content[0].text', 'content']],
      why: 'needs a `text` that is a string',
    },
    'no tools': { code: [['{ turns, tools }', '{ turns }']], why: 'pass it the tools' },
    'the whole reply': { code: [['return reply.answer', 'return reply']], why: 'but the model’s answer was' },
    'no await': { code: [['await model', 'model']], why: /TypeError|didn’t/ },
  },
});
