import { allSent, quote, replyTo, resultOf, type Said } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { unlessExpected } from '@/lib/sim/expected';
import type { History } from '@/lib/trace/history';
import { errorIn, listed, needReturned, objectsIn, textIn } from '../parts/mcp-evidence';
import { EXAMPLE_TICKETS, OTHER_TICKETS } from '../parts/tickets';
import { connectAssistant, defineTrackerLab, type TrackerCase } from '../parts/tracker';

interface Input extends TrackerCase {
  id: number;
}

const uriOf = (id: number): string => `ticket://${id}`;

/** The variable may have any name. */
function isTicketTemplate({ uriTemplate }: { uriTemplate?: unknown }): boolean {
  return /^ticket:\/\/\{[^}]+\}$/.test(String(uriTemplate));
}

function theRead(history: History, id: number): Said {
  const [read] = allSent(history, 'resources/read');
  need(read, `The app couldn’t read \`${uriOf(id)}\`, because your server has no template for it.`);
  return read;
}

export default defineTrackerLab<Input>({
  cases: [
    { name: 'Attaching ticket 7', input: { tickets: EXAMPLE_TICKETS, id: 7 } },
    {
      name: 'Another team’s ticket',
      input: { tickets: OTHER_TICKETS, id: 41, intro: 'We also attached another team’s ticket 41.' },
    },
    {
      name: 'A ticket that doesn’t exist',
      input: { tickets: OTHER_TICKETS, id: 4, intro: 'We also asked for ticket 4, which doesn’t exist.' },
    },
  ],

  async play(stage, { id }) {
    const assistant = await connectAssistant(stage);
    const { client } = assistant;
    assistant.say('user', `Attach ticket ${id} to this chat.`);
    const templates = await client.listTemplates().catch(unlessExpected);
    if (!objectsIn(templates).some(isTicketTemplate))
      return assistant.say('app', 'This server has no tickets to attach.');
    const result = await client.readResource(uriOf(id)).catch(unlessExpected);
    const text = textIn({ content: result?.contents });
    assistant.say('app', text ? `Attached ${uriOf(id)}: ${text}` : `The app couldn’t attach ${uriOf(id)}.`);
  },

  goals: [
    {
      text: 'The app finds `ticket://{id}`',
      check(history) {
        const { items, packet } = listed(
          history,
          ['resources/templates/list', 'resourceTemplates'],
          'The app asked for a list of templates, but your server has no resources yet.',
        );
        const others = items.map(({ uriTemplate }) => quote(uriTemplate)).join(', ');
        need(
          items.some(isTicketTemplate),
          `Your server has no template \`ticket://{id}\`. ${others ? `It has ${others}.` : 'Wrap the pattern in `new ResourceTemplate()`.'}`,
          packet,
        );
      },
    },
    {
      text: 'Reading a ticket gives its title and status',
      check(history, { tickets, id }) {
        const ticket = tickets.find((each) => each.id === id);
        if (!ticket) return;
        const read = theRead(history, id);
        const reply = replyTo(history, read);
        needReturned(reply, '{ contents: [{ uri: uri.href, text }] }');
        const error = errorIn(reply);
        const advice = /found|undefined/.test(String(error)) ? ' Does your lookup use `Number(id)`?' : '';
        need(
          error === undefined,
          `Ticket ${id} exists, but reading it failed with ${quote(error)}.${advice}`,
          reply.packet,
        );
        const { result, packet } = resultOf(history, read);
        const contents = objectsIn(result.contents);
        const text = textIn({ content: contents });
        need(
          text,
          'The result has no text. Return `{ contents: [{ uri: uri.href, text }] }`. Note the “s” in `contents`, and that `text` must be a string.',
          packet,
        );
        need(
          contents.some(({ uri }) => uri === uriOf(id)),
          `The item in \`contents\` must have the \`uri\` that was read, \`${uriOf(id)}\`. Use \`uri: uri.href\`.`,
          packet,
        );
        for (const field of ['title', 'status'] as const)
          need(
            text.toLowerCase().includes(ticket[field].toLowerCase()),
            `The text is ${quote(text)}, which doesn’t have the ticket’s ${field}, “${ticket[field]}”.`,
            packet,
          );
      },
    },
    {
      text: 'A missing ticket gives a “not found” error',
      check(history, { tickets, id }) {
        const reply = replyTo(history, theRead(history, id));
        if (tickets.some((each) => each.id === id)) return;
        const advice = 'Throw `new ResourceNotFoundError(uri.href)`.';
        const { packet } = reply;
        const message = errorIn(reply);
        need(message !== undefined, `Your server sent a result, and not an error. ${advice}`, packet);
        need(
          message.includes(String(id)) || /found|exist|no such|no ticket|unknown/i.test(message),
          `The error says ${quote(message)}, which doesn’t tell the app that the ticket is missing. ${advice}`,
          packet,
        );
      },
    },
  ],
});
