import { allSent, quote, replyTo } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { isObject, type JsonObject } from '@/lib/protocol/jsonrpc/message';
import { tasksClient } from '@/lib/protocol/mcp/tasks/client';
import { hasEnded } from '@/lib/protocol/mcp/tasks/wire';
import type { History, Message } from '@/lib/trace/history';
import { callsTo, errorIn, textIn, toolResult, workingResult } from '../parts/mcp-evidence';
import { EXAMPLE_TICKETS, OTHER_TICKETS, type Ticket } from '../parts/tickets';
import { ANOTHER_TEAM, connectAssistant, defineTrackerLab, type TrackerCase } from '../parts/tracker';

const TOOL = 'build_report';
const TIMEOUT_MS = 5000;
/** Longer than any of the reports takes. */
const PATIENCE_MS = 30_000;

interface Input extends TrackerCase {
  /** An app without tasks. It is patient enough for a plain call. */
  plain?: true;
}

function needTask(history: History): void {
  const [call] = callsTo(history, TOOL);
  need(
    call.partner,
    `The app gave up after ${TIMEOUT_MS / 1000} seconds with no answer. Return a task at once, without waiting for the report.`,
    call.packet,
  );
  const { result, text, packet } = toolResult(history, call);
  need(
    result.resultType === 'task',
    `Your tool answered with ${text ? quote(text) : 'a plain result'}. Return the task that \`await tasks.create(ctx)\` gives you.`,
    packet,
  );
}

/** The last poll's answer, in which the task must have ended. */
function endedTask(history: History, advice: string): { task: JsonObject; packet: Message } {
  needTask(history);
  const poll = allSent(history, 'tasks/get').findLast(({ partner }) => partner);
  need(poll, `The app never polled the task. Keep the poll interval under ${PATIENCE_MS / 1000} seconds.`);
  const reply = replyTo(history, poll);
  const { json, packet } = reply;
  need(
    isObject(json.result),
    `A poll got the error ${quote(errorIn(reply))}. Keep \`store\` and \`tasks\` outside \`createServer\`, and pass \`tasks\` in the server’s \`extensions\`.`,
    packet,
  );
  need(
    hasEnded(json.result.status),
    `The task never ended, so the app polled until the user gave up. ${advice}`,
    packet,
  );
  return { task: json.result, packet };
}

function needReport(text: string, tickets: Ticket[], packet: Message): void {
  const missing = tickets.find(({ id }) => !text.includes(`#${id}`));
  need(
    !missing,
    `The result ${text ? `says ${quote(text)}` : 'has no text'}, but the report should cover ticket ${missing?.id}. Pass on the whole result of \`makeReport()\`.`,
    packet,
  );
}

export default defineTrackerLab<Input>({
  given: ['tickets.js', 'email.js', 'report.js'],
  cases: [
    { name: 'A slow report', input: { tickets: EXAMPLE_TICKETS } },
    { name: 'Another team’s report', input: { tickets: OTHER_TICKETS, intro: ANOTHER_TEAM } },
    {
      name: 'A report that throws',
      input: { tickets: [], intro: 'We also tried an empty tracker, where the report throws.' },
    },
    {
      name: 'An app without tasks',
      input: { tickets: OTHER_TICKETS, plain: true, intro: 'We also tried an app without tasks.' },
    },
  ],

  async play(stage, { plain }) {
    const assistant = await connectAssistant(stage, { extensions: plain ? [] : [tasksClient()] });
    const stop = new AbortController();
    const callOff = stage.clock.after(PATIENCE_MS, () => stop.abort());
    await assistant.ask(
      'Build the weekly report.',
      TOOL,
      {},
      { signal: stop.signal, timeoutMs: plain ? Infinity : TIMEOUT_MS },
    );
    callOff();
  },

  goals: [
    {
      text: 'The call is answered at once, with a task',
      check(history, { tickets, plain }) {
        if (!plain && tickets.length > 0) needTask(history);
      },
    },
    {
      text: 'A poll collects the report',
      check(history, { tickets, plain }) {
        if (plain || tickets.length === 0) return;
        const { task, packet } = endedTask(history, 'Call `job.complete` with the result.');
        need(
          task.status === 'completed',
          `The task ended as ${quote(task.status)}, though the report worked.`,
          packet,
        );
        needReport(textIn(isObject(task.result) ? task.result : {}), tickets, packet);
      },
    },
    {
      text: 'If the report throws, the task ends with the error',
      check(history, { tickets }) {
        if (tickets.length > 0) return;
        const { task, packet } = endedTask(history, 'Catch the error, and call `job.fail`.');
        const { status, result, error } = task;
        need(
          status === 'failed' || (isObject(result) && result.isError === true),
          'The task looks like a success. End it with `job.fail`.',
          packet,
        );
        need(
          !isObject(error) || (Number.isInteger(error.code) && typeof error.message === 'string'),
          'The task’s `error` needs a `code` and a `message`. Pass `{ code: -32603, message }` to `job.fail`.',
          packet,
        );
      },
    },
    {
      text: 'An app without tasks still gets the report',
      check(history, { tickets, plain }) {
        if (!plain) return;
        const [call] = callsTo(history, TOOL);
        const reply = replyTo(history, call);
        const { result } = reply.json;
        need(
          isObject(result) && !result.isError,
          'The call failed. Check `declaresTasksExtension(ctx)` before you create a task.',
          reply.packet,
        );
        const { text, packet } = workingResult(history, call);
        needReport(text, tickets, packet);
      },
    },
  ],
});
