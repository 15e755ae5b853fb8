import { client } from './connect.js';

// model is a scripted stand-in for a language model.
export async function answer(question, model) {
  const { tools } = await client.listTools();
  const turns = [{ role: 'user', text: question }];

  const reply = await model({ turns, tools });
  if (reply.answer) return reply.answer;

  // The model wants a tool. Call it, and ask again.
}
