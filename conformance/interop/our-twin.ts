import { McpServer } from '@/lib/protocol/mcp/server/server';
import { realClock, secureId } from '@/mocks/real-world';
import { says, text, tool } from '../parts';
import {
  INFO,
  NOTE_TEMPLATE,
  NOTES,
  noteUri,
  PAGE_SIZE,
  PLACE,
  QUESTIONS,
  SUM,
  TERMS,
  type Holds,
} from './twin';

export function ourTwin(holds: Holds): McpServer {
  const server = new McpServer({
    info: INFO,
    offers: ['tools', 'resources', 'prompts', 'completions', 'logging'],
    clock: realClock,
    newId: secureId,
    pageSize: PAGE_SIZE,
  });
  server.tools.add(
    {
      ...tool(
        'add',
        ({ a, b }) => {
          const structuredContent = { sum: Number(a) + Number(b) };
          return { ...says(structuredContent), structuredContent };
        },
        TERMS,
      ),
      outputSchema: SUM,
    },
    tool('locate', says, PLACE),
    tool('count', (_args, context) => {
      for (const progress of [1, 2]) context.report({ progress, total: 2 });
      return says('Counted.');
    }),
    tool('log', (_args, context) => {
      for (const level of ['info', 'error'] as const) context.log(level, level);
      return says('Logged.');
    }),
    tool('hold', (_args, { signal }) => holds.until(signal).then(() => says('Stopped.'))),
    tool('change', () => {
      for (const name of NOTES) server.announce({ kind: 'resource', uri: noteUri(name) });
      server.announce({ kind: 'tools' });
      return says('Changed.');
    }),
    ...Object.entries(QUESTIONS).map(([name, question]) =>
      tool(name, async (_args, context) => says((await context.ask({ question })).question)),
    ),
  );
  server.resources.add(...NOTES.map((name) => ({ uri: noteUri(name), name, read: () => ({ text: name }) })));
  server.templates.add({
    uriTemplate: NOTE_TEMPLATE,
    name: 'note',
    complete: () => NOTES,
    read: ({ name = '' }) => ({ text: name }),
  });
  server.prompts.add({
    name: 'explain',
    arguments: [{ name: 'name', required: true }],
    complete: () => NOTES,
    get: ({ name }) => ({ messages: [{ role: 'user', content: text(`Explain ${name}.`) }] }),
  });
  return server;
}
