import { quote, replyTo } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { isObject, type JsonObject } from '@/lib/protocol/jsonrpc/message';
import { RequestFailure } from '@/lib/protocol/jsonrpc/requester';
import type { InputHandler } from '@/lib/protocol/mcp/client/link';
import type { History, Message } from '@/lib/trace/history';
import { callsTo, objectsIn, toolResult, whyFailed, workingResult } from '../parts/mcp-evidence';
import { EXAMPLE_TICKETS, OTHER_TICKETS } from '../parts/tickets';
import { connectAssistant, defineTrackerLab, ticketsLeft, type TrackerCase } from '../parts/tracker';

const TOOL = 'delete_ticket';
const THINKING_MS = 1500;

/** What the user does with the form. With `no`, they send it back without confirming. */
type Choice = 'yes' | 'no' | 'decline' | 'cancel';

interface Input extends TrackerCase {
  id: number;
  /** An app that can't show forms has none. */
  choice?: Choice;
}

const TOLD: Record<Choice, string> = {
  yes: 'You confirmed.',
  no: 'You sent the form without confirming.',
  decline: 'You declined.',
  cancel: 'You closed the form.',
};

/** Says yes or no in a field of any type. */
function fill(field: unknown, yes: boolean): unknown {
  if (!isObject(field) || field.type === 'boolean') return yes;
  const options = Array.isArray(field.enum) ? field.enum : objectsIn(field.oneOf).map((each) => each.const);
  const refuses = (option: unknown): boolean => /^(no|keep|cancel|don)/i.test(String(option));
  return options.find((option) => refuses(option) !== yes) ?? (yes ? 'yes' : 'no');
}

function answerTo({ requestedSchema: form }: JsonObject, choice: Choice): JsonObject {
  if (choice === 'decline' || choice === 'cancel') return { action: choice };
  const fields = Object.entries(isObject(form) && isObject(form.properties) ? form.properties : {});
  // On a form with no fields, declining is the only way to say no.
  if (choice === 'no' && fields.length === 0) return { action: 'decline' };
  const content = Object.fromEntries(fields.map(([name, field]) => [name, fill(field, choice === 'yes')]));
  return { action: 'accept', content };
}

/** The question in the reply to the first call. */
function question(history: History): { message: string; packet: Message } {
  const [call] = callsTo(history, TOOL);
  const { result, text, packet } = toolResult(history, call);
  need(!result.isError, whyFailed(call, text), packet);
  const [request] = objectsIn(isObject(result.inputRequests) && Object.values(result.inputRequests));
  need(
    request?.method === 'elicitation/create' && isObject(request.params),
    text
      ? `Your tool said ${quote(text)} without asking the user.`
      : 'The result has no question. Return `inputRequired({ inputRequests: { sure } })`, where `sure` comes from `inputRequired.elicit()`.',
    packet,
  );
  const { requestedSchema: form } = request.params;
  need(
    isObject(form) && isObject(form.properties),
    'The app can’t draw the form, because its `requestedSchema` isn’t a `z.object({ … })`.',
    packet,
  );
  return { message: String(request.params.message ?? ''), packet };
}

/** The call that carried the user's answer. It must not have led to another question. */
function answeredCall(history: History): ReturnType<typeof toolResult> {
  const [first, second] = callsTo(history, TOOL);
  need(second, 'Your tool never asked them.', first.partner?.packet);
  const answer = toolResult(history, second);
  need(
    answer.result.resultType !== 'input_required',
    'The user answered, and your tool asked again. Ask only if `inputResponses` has nothing under the name that you used in `inputRequests`.',
    answer.packet,
  );
  return answer;
}

function isKept(history: History, id: number): boolean {
  return ticketsLeft(history).some((ticket) => ticket.id === id);
}

const other = (name: string, intro: string, choice?: Choice): { name: string; input: Input } => ({
  name,
  input: { tickets: OTHER_TICKETS, id: 57, choice, intro: `We also tried ${intro}.` },
});

export default defineTrackerLab<Input>({
  given: ['tickets.js', 'email.js'],
  cases: [
    { name: 'The user declines', input: { tickets: EXAMPLE_TICKETS, id: 7, choice: 'decline' } },
    other('The user confirms', 'a user who confirms deleting ticket 57', 'yes'),
    other('The box isn’t ticked', 'a user who sends the form without ticking the box', 'no'),
    other('The user closes the form', 'a user who closes the form', 'cancel'),
    other('An app with no forms', 'an app that can’t show forms'),
  ],

  async play(stage, { id, choice }) {
    let asked = false;
    const elicitation: InputHandler | undefined =
      choice &&
      (async (params) => {
        if (asked) throw new RequestFailure('cancelled', 'The user has already answered.');
        asked = true;
        assistant.say('app', `The server asks: ${String(params.message ?? '')}`);
        await stage.sleep(THINKING_MS);
        assistant.say('app', TOLD[choice]);
        return answerTo(params, choice);
      });
    const assistant = await connectAssistant(stage, { handlers: { elicitation } });
    await assistant.ask('Tidy up the tracker.', TOOL, { id });
  },

  goals: [
    {
      text: 'The user is asked, and sees the ticket’s title',
      check(history, { tickets, id, choice }) {
        if (!choice) return;
        const { message, packet } = question(history);
        const title = String(tickets.find((ticket) => ticket.id === id)?.title);
        need(
          message.includes(title),
          `The form ${message ? `says ${quote(message)}` : 'has no `message`'}. Put the title, “${title}”, in it, so that the user knows what they’re deleting.`,
          packet,
        );
      },
    },
    {
      text: 'Without a yes, the ticket stays',
      check(history, { id, choice }) {
        if (choice === 'yes') return;
        const calls = callsTo(history, TOOL);
        const last = replyTo(history, calls.at(-1) ?? calls[0]);
        need(isKept(history, id), `Ticket ${id} is gone, but the user never confirmed.`, last.packet);
        if (!choice) return;
        const { text, packet } = answeredCall(history);
        need(
          text.trim() && !/^deleted #\d|undefined|not defined/i.test(text),
          `The ticket stayed, but the result ${text ? `says ${quote(text)}` : 'has no text'}. Tell the model that you kept the ticket.`,
          packet,
        );
      },
    },
    {
      text: 'With a yes, the ticket is deleted',
      check(history, { id, choice }) {
        if (choice !== 'yes') return;
        const { packet } = workingResult(history, answeredCall(history).request);
        need(!isKept(history, id), 'The user said yes, but the ticket is still there.', packet);
      },
    },
  ],
});
