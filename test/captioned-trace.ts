import { TraceBuilder, type Side } from '@/lib/diagnose/import/trace-builder';
import type { Trace } from '@/lib/trace/format';
import type { TraceStory } from '@/lib/trace/trace-file';

/** A stdio session as a recorder sees it: replies within milliseconds, and an hour between calls. Ids count from 1. */
export function sessionOf(messages: [from: Side, json: object][]): Trace {
  const builder = new TraceBuilder();
  let time = 0;
  builder.spawn({ server: 'Tickets', line: 1, time });
  for (const [index, [from, json]] of messages.entries()) {
    time += from === 'client' && index > 0 ? 3_600_000 : 2;
    const text = `${JSON.stringify({ jsonrpc: '2.0', ...json })}\n`;
    builder.pipe(from, { server: 'Tickets', line: index + 2, time }, text);
  }
  builder.send(
    'server',
    { server: 'Tickets', line: messages.length + 2 },
    { part: 'signal', text: 'exit 0' },
  );
  return builder.finish('test').trace;
}

/** Packet 1 starts the server, so these are packets 2 to 6. */
export const TICKETS = sessionOf([
  ['client', { id: 1, method: 'tools/list' }],
  ['server', { id: 1, result: { tools: [{ name: 'close_ticket', inputSchema: { type: 'object' } }] } }],
  [
    'client',
    {
      id: 2,
      method: 'tools/call',
      params: { name: 'close_ticket', arguments: { id: 7 }, _meta: { progressToken: 1 } },
    },
  ],
  ['server', { method: 'notifications/progress', params: { progressToken: 1, progress: 1, total: 2 } }],
  ['server', { id: 2, result: { content: [], structuredContent: { id: 7, state: 'closed' } } }],
]);

export function arrivalOf({ entries }: Trace, id: number): number {
  return entries.find((entry) => entry.type === 'delivered' && entry.id === id)?.at ?? NaN;
}

export const CLOSING: TraceStory = {
  title: 'Closing a ticket',
  question: 'How does a ticket get closed?',
  steps: [
    { id: 'listed', message: 3, caption: 'The server offers one tool, `close_ticket`.' },
    { id: 'called', message: 4, caption: 'The client calls it.' },
    { id: 'closed', message: 6, caption: 'The reply has the new state.', field: 'structuredContent' },
  ].map((step) => ({ ...step, at: arrivalOf(TICKETS, step.message) })),
};

/** Text that would run, or break its file, if any writer took it for markup. */
export const MARKUP =
  '</text></title></script><script>document.title="ran"</script><img src=x onerror="document.title=`ran`"> ]]> <!-- &amp; {x}';

export const HOSTILE: TraceStory = {
  title: MARKUP,
  question: MARKUP,
  steps: CLOSING.steps.map((step) => ({
    ...step,
    id: `${step.id}"}<`,
    caption: MARKUP,
    field: step.field && MARKUP,
  })),
};
