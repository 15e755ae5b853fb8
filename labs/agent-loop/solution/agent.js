import { client } from './connect.js';

// model is a scripted stand-in for a language model.
export async function answer(question, model) {
  const { tools } = await client.listTools();
  const turns = [{ role: 'user', text: question }];

  for (let round = 0; round < 10; round++) {
    const reply = await model({ turns, tools });
    if (reply.answer) return reply.answer;

    const result = await client.callTool(reply.use);
    turns.push({
      role: 'tool',
      text: result.content[0].text,
      failed: result.isError,
    });
  }
  return 'Sorry, that took too many steps.';
}
