import { writeFileSync } from 'node:fs';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { expect, test } from 'vitest';
import { StoryMaker } from '@/lib/diagnose/story-maker';
import { EVERYTHING } from '@/test/inspect';
import { serve } from '@/test/probe';
import { storyOf, TICKETS } from '@/test/story';
import { ticketServer } from '@/test/ticket-server.mjs';

const STEPS = `steps:
  - send: { method: tools/list }
    caption: Listed.
  - send: { method: tools/call, params: { name: delete_ticket, arguments: { id: 7 } } }
    caption: It asks.
  - answer: { action: accept, content: { confirm: true } }
    caption: Deleted.
  - send: { method: tools/call, params: { name: export_tickets, arguments: { hang: true } } }
    until: { method: tools/call }
    caption: Sent.
  - wait: { method: notifications/progress }
    count: 2
    caption: Two.
  - cancel: true
    caption: Cancelled.
  - send: { method: tools/call, params: { name: close_ticket, arguments: { id: 0 } } }
    expect: tool-error
    caption: 'No such ticket: {id} #0.'
`;

test.each([
  ['stdio', '2025-11-25'],
  ['http', '2026-07-28'],
] as const)(
  'the caption editor’s YAML replays a session on %s in %s, and stops at the same messages',
  async (transport, revision) => {
    const target =
      transport === 'http' ? [await serve(toNodeHandler(createMcpHandler(() => ticketServer())))] : TICKETS;
    async function play(yaml: string) {
      const story = storyOf(yaml);
      expect(await story.run(...target)).toMatchObject({ status: 0, stderr: '' });
      return story.figure();
    }
    const first = await play(`title: Tickets\nrevision: ${revision}\n${STEPS}`);
    const maker = new StoryMaker(first, revision);
    const again = await play(maker.make(maker.opening().draft).yaml.text);
    const stops = ({ steps }) => steps.map(({ caption, label }) => [caption, label]);
    expect(stops(again)).toEqual(stops(first));
  },
);

test.each([
  ['2025-11-25', 'elicitation: true\n', EVERYTHING],
  ['2025-11-25', '', EVERYTHING],
  ['2026-07-28', 'elicitation: true\n', TICKETS],
] as const)(
  'a replay in %s offers elicitation as the log’s client did: %j',
  async (revision, offer, target) => {
    const story = storyOf(
      `title: T\nrevision: ${revision}\n${offer}steps: [{ send: { method: tools/list }, caption: Listed. }]`,
    );
    await story.run(...target);
    expect(story.figure().messages[0]?.text.includes('"elicitation"')).toBe(offer !== '');
    const maker = new StoryMaker(story.figure(), revision);
    const { text = '' } = maker.make(maker.opening().draft).yaml;
    expect(text.includes('elicitation: true')).toBe(offer !== '');
    writeFileSync(story.file, text);
    expect(await story.run('--check', ...target)).toMatchObject({ status: 0 });
  },
);
