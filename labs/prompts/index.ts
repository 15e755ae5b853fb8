import { allSent, quote, replyTo, resultOf } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { isObject } from '@/lib/protocol/jsonrpc/message';
import { unlessExpected } from '@/lib/sim/expected';
import type { History, Message } from '@/lib/trace/history';
import { listed, needReturned, objectsIn } from '../parts/mcp-evidence';
import { EXAMPLE_TICKETS, OTHER_TICKETS } from '../parts/tickets';
import { connectAssistant, defineTrackerLab, type TrackerCase } from '../parts/tracker';

const PROMPT = 'status_update';

interface Input extends TrackerCase {
  audience: string;
}

/** The text of a prompt's messages, and of any resources in them. */
function textOf(messages: unknown): string {
  return objectsIn(messages)
    .flatMap(({ content }) => {
      if (!isObject(content)) return [];
      const block = content.type === 'resource' ? content.resource : content.type === 'text' && content;
      return isObject(block) && typeof block.text === 'string' ? [block.text] : [];
    })
    .join('\n');
}

function promptText(history: History): { text: string; packet: Message } {
  const [request] = allSent(history, 'prompts/get');
  need(request, `The app couldn’t get \`${PROMPT}\`, because your server doesn’t offer it.`);
  needReturned(replyTo(history, request), '{ messages: […] }');
  const { result, packet } = resultOf(history, request);
  const text = textOf(result.messages);
  need(
    text,
    "The prompt has no message that the app can read. Return `{ messages: [{ role: 'user', content }] }`, where `content` is one `{ type: 'text', text }` and not a list.",
    packet,
  );
  for (const { role } of objectsIn(result.messages))
    need(
      role === 'user' || role === 'assistant',
      `A message’s \`role\` is ${quote(role ?? 'missing')}. MCP allows only \`user\` and \`assistant\`.`,
      packet,
    );
  return { text, packet };
}

export default defineTrackerLab<Input>({
  cases: [
    { name: 'An update for customers', input: { tickets: EXAMPLE_TICKETS, audience: 'customers' } },
    {
      name: 'Another team, and another audience',
      input: {
        tickets: OTHER_TICKETS,
        audience: 'the sales team',
        intro: 'We also tried another team’s tickets, and another audience.',
      },
    },
  ],

  async play(stage, { audience }) {
    const assistant = await connectAssistant(stage);
    const { client } = assistant;
    assistant.say('user', `/${PROMPT} ${audience}`);
    const prompts = await client.listPrompts().catch(unlessExpected);
    if (!prompts?.some(({ name }) => name === PROMPT))
      return assistant.say('app', `There is no command called /${PROMPT}.`);
    const text = textOf((await client.getPrompt(PROMPT, { audience }).catch(unlessExpected))?.messages);
    assistant.say('app', text ? `Sent to the model: ${text}` : 'The command gave no message for the model.');
  },

  goals: [
    {
      text: '`status_update` is in the app’s menu',
      check(history) {
        const { items, packet } = listed(
          history,
          ['prompts/list', 'prompts'],
          'The app asked for a list of prompts, but your server has none yet.',
        );
        const prompt = items.find(({ name }) => name === PROMPT);
        const names = items.map(({ name }) => quote(name)).join(', ');
        need(
          prompt,
          `Your server has no prompt called \`${PROMPT}\`.${names && ` It has ${names}.`}`,
          packet,
        );
        need(prompt.title || prompt.description, 'The prompt has no `title` for the menu to show.', packet);
        need(
          objectsIn(prompt.arguments).some(({ name }) => name === 'audience'),
          'The prompt has no argument called `audience`, so the app won’t ask for one. Put it in `argsSchema`.',
          packet,
        );
      },
    },
    {
      text: 'Its message names the audience',
      check(history, { audience }) {
        const { text, packet } = promptText(history);
        need(
          text.toLowerCase().includes(audience),
          `The user chose the audience “${audience}”, but the message says ${quote(text)}.`,
          packet,
        );
      },
    },
    {
      text: 'It lists the open tickets, and no others',
      check(history, { tickets }) {
        const { text, packet } = promptText(history);
        for (const { id, title, status } of tickets)
          need(
            text.includes(title) === (status === 'open'),
            `Ticket ${id}, “${title}”, is ${status}, but its title ${status === 'open' ? 'isn’t' : 'is'} in the message.`,
            packet,
          );
      },
    },
  ],
});
