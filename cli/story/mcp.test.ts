import { writeFileSync } from 'node:fs';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { describe, expect, test } from 'vitest';
import { serve, withSessions } from '@/test/probe';
import { storyOf, TICKETS } from '@/test/story';
import { ticketServer } from '@/test/ticket-server.mjs';
import { SMALLEST } from '@/test/play-story';

const EVERY_VERB = `title: Tickets
vary: [id]
steps:
  - send: { method: tools/call, params: { name: open_ticket } }
    read: { ticket: body.result.structuredContent.id }
    caption: Opened {ticket}.
  - send: { method: tools/call, params: { name: delete_ticket } }
    use: { params.arguments.id: ticket }
    caption: It asks.
  - answer: { action: accept, content: { confirm: true } }
    caption: Deleted.
  - send: { method: tools/call, params: { name: export_tickets, arguments: { hang: true } } }
    until: { method: notifications/progress }
    caption: One.
  - wait: { method: notifications/progress }
    count: 2
    caption: Three.
  - cancel: true
    caption: Cancelled.
  - send: { method: tools/call, params: { name: export_tickets, arguments: { hang: false } } }
    until: { method: tools/call }
    caption: Sent.
  - wait: reply
    read: { file: body.result.structuredContent.file }
    caption: It is in {file}.
  - send: { method: tools/call, params: { name: close_ticket, arguments: { id: 0 } } }
    expect: tool-error
    caption: No such ticket.
`;

const OK = { status: 0, stderr: '' };

test('the smallest story is written as a figure, and --check notices a change', async () => {
  const story = storyOf(`\uFEFF${SMALLEST.replaceAll('\n', '\r\n')}`);
  expect(await story.run(...TICKETS)).toMatchObject({
    ...OK,
    stdout: expect.stringContaining('2 steps and 6 messages'),
  });
  const { trace, steps, messages } = story.figure();
  expect(trace.actors.map(({ name }) => name)).toEqual(['Client', 'tickets']);
  expect(steps).toMatchObject([
    { id: 'step-1', caption: 'The server offers three tools.', label: 'result' },
    { caption: "The reply has the ticket's new state.", field: 'structuredContent' },
  ]);
  expect(steps.map(({ at }) => at)).toEqual(steps.map(({ message }) => message.endAt));
  expect(steps[1]?.message).toBe(messages.at(-1));

  const before = story.written();
  expect(await story.run('--check', ...TICKETS)).toMatchObject(OK);
  const { status, stdout } = await story.run('--check', ...TICKETS, 'resolved');
  expect(status).toBe(1);
  expect(stdout).toContain('story.yaml:5: Step 2 (tools/call close_ticket):');
  expect(stdout).toContain('  body.result.structuredContent.state\n    - "closed"\n    + "resolved"');
  expect(story.written()).toBe(before);
});

test('a subscription stays open while another request is answered, and is then cancelled', async () => {
  const story = storyOf(`title: Listening
steps:
  - { send: { method: server/discover }, caption: Hello. }
  - { send: { method: subscriptions/listen, params: { notifications: { toolsListChanged: true } } }, caption: Open. }
  - { send: { method: tools/list }, caption: Tools. }
  - { cancel: true, caption: Closed. }
`);
  expect(await story.run(...TICKETS)).toMatchObject(OK);
  const { steps, messages } = story.figure();
  expect(steps.map(({ label }) => label)).toEqual([
    'result',
    'notifications/subscriptions/acknowledged',
    'result',
    'notifications/cancelled',
  ]);
  expect(messages).toHaveLength(7);
  expect(messages.at(-1)?.text).toContain('"requestId":2');
});

test('a captioned trace that the command did not write can be checked too', { tags: ['full'] }, async () => {
  const story = storyOf(SMALLEST);
  await story.run(...TICKETS);
  writeFileSync(story.out, JSON.stringify({ ...JSON.parse(story.written()), answers: undefined }));
  expect(await story.run('--check', ...TICKETS)).toMatchObject(OK);
  expect(await story.run('--check', ...TICKETS, 'resolved')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('+ "resolved"'),
  });
});

describe.each([
  ['stdio', '2026-07-28', 'result: input_required', 'notifications/cancelled'],
  ['stdio', '2025-11-25', 'elicitation/create', 'notifications/cancelled'],
  ['http', '2026-07-28', 'result: input_required', 'closes the connection'],
  ['http', '2025-11-25', 'elicitation/create', 'notifications/cancelled'],
])('the official SDK on %s in %s', (transport, revision, question, cancellation) => {
  const modern = question !== 'elicitation/create';
  test(
    'plays every kind of step, and passes its own check',
    { tags: modern === (transport === 'http') ? [] : ['full'] },
    async () => {
      const create = () => ticketServer();
      const listener = modern ? toNodeHandler(createMcpHandler(create)) : withSessions(create);
      const target = transport === 'http' ? [await serve(listener)] : TICKETS;
      const story = storyOf(`${transport === 'stdio' ? `revision: ${revision}\n` : ''}${EVERY_VERB}`);
      expect(await story.run(...target)).toMatchObject(OK);
      const { steps, messages } = story.figure();
      expect(steps.map(({ label }) => label)).toEqual([
        'result',
        question,
        'result',
        'notifications/progress 1/3',
        'notifications/progress 3/3',
        cancellation,
        'tools/call export_tickets',
        'result',
        'result with isError',
      ]);
      const ticket = /Opened (\d+)\./.exec(steps[0]?.caption ?? '')?.[1];
      expect(steps[2]?.message.text).toContain(`{"id":${ticket},"deleted":true}`);
      expect(steps[7]?.caption).toBe('It is in /path/to/exports/tickets.csv.');
      expect(story.written()).not.toContain(process.cwd());
      expect(messages[0]?.text).toContain(modern ? 'server/discover' : '"initialize"');
      expect(await story.run('--check', ...target)).toMatchObject(OK);
    },
  );
});

test('server-everything gives a story whose check is stable', { tags: ['full'] }, async () => {
  const everything = [
    '--',
    process.execPath,
    'node_modules/@modelcontextprotocol/server-everything/dist/index.js',
  ];
  const yaml = `title: Everything
steps:
  - { send: { method: initialize }, caption: Hello. }
  - { send: { method: tools/list }, caption: Tools. }
  - { send: { method: resources/list } }
  - { send: { method: resources/read, params: { uri: 'demo://resource/dynamic/text/1' } } }
  - { send: { method: resources/read, params: { uri: 'demo://resource/dynamic/blob/1' } } }
  - { send: { method: tools/call, params: { name: get-sum, arguments: { a: 2, b: 3 } } }, caption: Five. }
  - send: { method: tools/call, params: { name: trigger-long-running-operation, arguments: { duration: 1, steps: 2 } } }
    until: { method: notifications/progress }
  - wait: reply
  - { send: { method: tools/call, params: { name: trigger-elicitation-request, arguments: {} } }, caption: It asks. }
  - { answer: { action: decline }, caption: Declined. }
`;
  const story = storyOf(yaml);
  expect(await story.run(...everything)).toMatchObject(OK);
  expect(story.figure().trace.actors[1]?.name).toMatch(/Everything/);
  expect(story.written()).not.toMatch(/server\/discover|spawn|stderr/);
  for (let run = 0; run < 3; run++) expect(await story.run('--check', ...everything)).toMatchObject(OK);
  writeFileSync(story.file, yaml.replace('b: 3', 'b: 4'));
  expect(await story.run('--check', ...everything)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('is 6'),
  });
});
