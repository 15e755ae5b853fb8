import { quote } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { isObject } from '@/lib/protocol/jsonrpc/message';
import { callsTo, listedTool, toolResult, whyFailed, workingResult } from '../parts/mcp-evidence';
import { EXAMPLE_TICKETS, openAmong, OTHER_TICKETS, type Ticket } from '../parts/tickets';
import { ANOTHER_TEAM, connectAssistant, defineTrackerLab, type TrackerCase } from '../parts/tracker';

const TOOL = 'count_tickets';

function counts(tickets: Ticket[]): [field: string, count: number][] {
  const open = openAmong(tickets).length;
  return Object.entries({ open, closed: tickets.length - open });
}

export default defineTrackerLab<TrackerCase>({
  cases: [
    { name: 'Today’s tickets', input: { tickets: EXAMPLE_TICKETS } },
    { name: 'Another team’s tickets', input: { tickets: openAmong(OTHER_TICKETS), intro: ANOTHER_TEAM } },
  ],

  async play(stage) {
    const assistant = await connectAssistant(stage);
    const data = (await assistant.ask('Chart our open and closed tickets.', TOOL))?.structuredContent;
    const { open, closed } = isObject(data) ? data : { open: undefined, closed: undefined };
    assistant.say(
      'app',
      typeof open === 'number' && typeof closed === 'number'
        ? `The app charted the data: ${open} open and ${closed} closed.`
        : 'The app can’t draw the chart, because it didn’t get both numbers as data.',
    );
  },

  goals: [
    {
      text: 'An `outputSchema` describes the data',
      check(history, { tickets }) {
        const { outputSchema, packet } = listedTool(history, TOOL);
        need(
          outputSchema,
          'The tool has no `outputSchema`, so an app can’t know what data to expect.',
          packet,
        );
        const fields = isObject(outputSchema.properties) ? outputSchema.properties : {};
        for (const [field] of counts(tickets))
          need(
            /"(number|integer)"/.test(JSON.stringify(fields[field] ?? {})),
            `The \`outputSchema\` doesn’t say that \`${field}\` is a number.`,
            packet,
          );
      },
    },
    {
      text: 'The app gets both numbers as data',
      check(history, { tickets }) {
        const [call] = callsTo(history, TOOL);
        const { result, text, packet } = toolResult(history, call);
        need(!result.isError, whyFailed(call, text), packet);
        const data = result.structuredContent;
        need(data !== undefined, 'The result has no `structuredContent`, so the app has only text.', packet);
        for (const [field, count] of counts(tickets))
          need(
            isObject(data) && data[field] === count,
            `\`structuredContent\` is ${quote(JSON.stringify(data))}, but its \`${field}\` should be the number ${count}.`,
            packet,
          );
      },
    },
    {
      text: 'The model still gets text',
      check(history, { tickets }) {
        const { text, packet } = workingResult(history, callsTo(history, TOOL)[0]);
        for (const [field, count] of counts(tickets))
          need(
            text.includes(String(count)),
            `The text is ${quote(text)}, which doesn’t give the number of ${field} tickets, ${count}.`,
            packet,
          );
      },
    },
  ],
});
