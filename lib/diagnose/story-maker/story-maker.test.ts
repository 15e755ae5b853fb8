import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { CLOSING, MARKUP, sessionOf, TICKETS } from '@/test/captioned-trace';
import { sampleLog } from '@/test/imported';
import { keyStepOf } from '../../sim/captioned';
import { readServerStory } from '../../sim/server-story/read';
import { WRITERS } from '../../trace/export/formats';
import type { Trace } from '../../trace/format';
import { readTraceFile } from '../../trace/read';
import { checkLog } from '../check-log';
import { TraceBuilder } from '../import/trace-builder';
import EXPECTED from '../samples/expected.json';
import { StoryMaker, type StoryOptions } from '.';
import { EMPTY_DRAFT, keyOf, type StoryDraft } from './draft';

function draftFor(trace: Trace, captions: Record<number, string>): StoryDraft {
  const steps = trace.entries.flatMap((entry) =>
    entry.type === 'sent' && entry.id in captions
      ? [[keyOf(entry), { picked: true, caption: captions[entry.id], field: '' }]]
      : [],
  );
  return { ...EMPTY_DRAFT, title: 'A story', steps: Object.fromEntries(steps) };
}

const make = (trace: Trace, captions: Record<number, string>, options?: StoryOptions) =>
  new StoryMaker({ trace }).make(draftFor(trace, captions), options);
const idsIn = ({ entries }: Trace) => entries.flatMap((entry) => (entry.type === 'sent' ? entry.id : []));
const storyOf = (trace: Trace, captions: Record<number, string>) =>
  readServerStory('mine.yaml', make(trace, captions).yaml.text).story;

const CLOSE = { method: 'tools/call', params: { name: 'close_ticket', arguments: { id: 7 } } };
const YES = { action: 'accept', content: { sure: true } };

test('a story keeps the picked messages and their partners, and opens again with its captions', () => {
  const { file } = make(TICKETS, { 6: MARKUP });
  expect(idsIn(file.trace)).toEqual([4, 6]);
  expect(idsIn(make(TICKETS, { 3: 'a', 6: 'b' }, { keepBetween: true }).file.trace)).toEqual([2, 3, 4, 5, 6]);
  const text = WRITERS.trace(file);
  expect(readTraceFile(text).story.steps).toMatchObject([{ message: 6, caption: MARKUP }]);
  expect(checkLog(text)).toMatchObject({ report: { verdict: 'clean' }, story: { title: 'A story' } });
});

test('a story has all of a handshake or none of it, so that it does not look broken', () => {
  const hello = { protocolVersion: '2025-11-25', capabilities: {} };
  const trace = sessionOf([
    [
      'client',
      { id: 1, method: 'initialize', params: { ...hello, clientInfo: { name: 'a', version: '1' } } },
    ],
    ['server', { id: 1, result: { ...hello, serverInfo: { name: 'b', version: '1' } } }],
    ['client', { method: 'notifications/initialized' }],
    ['client', { id: 2, method: 'ping' }],
    ['server', { id: 2, result: {} }],
  ]);
  for (const id of [1, 2, 3, 4, 5])
    expect(checkLog(WRITERS.trace(make(trace, { [id]: 'a', 6: 'b' }).file)).report.verdict).toBe('clean');
  expect(storyOf(trace, { 3: 'a' }).steps).toEqual([{ send: { method: 'initialize' }, caption: 'a' }]);
});

test('a captioned trace gives the editor its own captions to start from', () => {
  const maker = new StoryMaker({ trace: TICKETS, story: CLOSING });
  const { story } = maker.make(maker.opening().draft).file;
  expect(story).toEqual({
    ...CLOSING,
    steps: CLOSING.steps.map((step) => ({ ...step, id: expect.any(String) })),
  });
});

test('its key step stays the same one, in the trace and in the YAML', () => {
  const maker = new StoryMaker({ trace: TICKETS, story: { ...CLOSING, still: 'called' } });
  const { file, yaml } = maker.make(maker.opening().draft);
  const { still, steps } = readServerStory('mine.yaml', yaml.text).story;
  expect(keyStepOf(file.story).caption).toBe('The client calls it.');
  expect(steps.find(({ id }) => id === still).caption).toBe('The client calls it.');
});

test('a draft fits a trace that has grown, and never lands on another message', () => {
  const ticks = (length: number, method = 'tick') =>
    sessionOf(Array.from({ length }, () => ['server', { method }]));
  const draft = draftFor(ticks(30), { 5: 'Mine' });
  const [first, grown, other] = [ticks(30), ticks(60), ticks(60, 'tock')].map(
    (trace) => new StoryMaker({ trace }),
  );
  expect(grown.opening().name).toBe(first.opening().name);
  expect(other.opening().name).not.toBe(first.opening().name);
  expect([grown, other].map((maker) => maker.make(draft).picked.length)).toEqual([1, 0]);
});

test('secrets go from the trace, the YAML and the captions, even one that only a left-out message names', () => {
  const trace = sessionOf([
    [
      'client',
      { id: 1, method: 'tools/call', params: { name: 'login', arguments: { password: 'marmalade' } } },
    ],
    [
      'client',
      { id: 2, method: 'tools/call', params: { name: 'note', arguments: { text: 'marmalade for Acme' } } },
    ],
    ['server', { id: 2, result: { content: [] } }],
  ]);
  const captions = { 4: 'It stores marmalade.' };
  const { file, yaml, redactions } = make(trace, captions, { also: ['acme'] });
  expect(WRITERS.trace(file) + yaml.text).not.toMatch(/marmalade|acme/i);
  expect(redactions.map(({ before }) => before)).toEqual(['marmalade', 'Acme']);
  expect(yaml.remarks.join()).toContain('placeholders');
  expect(make(trace, captions, { keepSecrets: true }).yaml.text).toContain('marmalade for Acme');
});

test('the YAML sends the requests again, and stops where the captions are', () => {
  expect(storyOf(TICKETS, { 3: MARKUP, 4: 'b', 5: 'c', 6: 'd' })).toEqual({
    title: 'A story',
    actors: { client: 'Client', server: 'Tickets' },
    steps: [
      { send: { method: 'tools/list' }, caption: MARKUP },
      { send: CLOSE, until: { method: 'tools/call' }, caption: 'b' },
      { wait: { method: 'notifications/progress', json: { params: { progress: 1 } } }, caption: 'c' },
      { wait: 'reply', caption: 'd' },
    ],
  });
});

test('an elicitation of either era becomes an answer, even if it was not picked', () => {
  const legacy = sessionOf([
    ['client', { id: 1, ...CLOSE }],
    ['server', { id: 0, method: 'elicitation/create', params: { message: 'Sure?' } }],
    ['client', { id: 0, result: YES }],
    ['server', { id: 1, result: { content: [], isError: true } }],
  ]);
  const modern = sessionOf([
    ['client', { id: 1, ...CLOSE }],
    ['server', { id: 1, result: { resultType: 'input_required', inputRequests: { q: {} } } }],
    ['client', { id: 2, ...CLOSE, params: { ...CLOSE.params, inputResponses: { q: YES } } }],
    ['server', { id: 2, result: { content: [], isError: true } }],
  ]);
  for (const trace of [legacy, modern])
    expect(storyOf(trace, { 5: 'Done' }).steps).toEqual([
      { send: CLOSE },
      { answer: YES, expect: 'tool-error', caption: 'Done' },
    ]);
});

test('plain HTTP is replayed without its host or credentials', () => {
  const builder = new TraceBuilder();
  const exchange = builder.newExchange();
  const headers = { Accept: 'text/event-stream', Cookie: 'a=b' };
  for (const [from, packet] of [
    [
      'client',
      {
        part: 'request',
        head: { method: 'GET', url: 'https://example.com/events?from=3', headers },
        text: '',
      },
    ],
    ['server', { part: 'response', head: { status: 200, headers: {} }, text: '', streams: true }],
    ['server', { part: 'chunk', text: 'event: log\ndata: 1\n\n' }],
    ['client', { part: 'close', text: '' }],
  ] as const)
    builder.send(from, { line: 1 }, packet, { exchange });
  expect(storyOf(builder.finish('test').trace, { 3: 'a', 4: 'b' })).toMatchObject({
    protocol: 'http',
    steps: [
      {
        send: expect.toSatisfy(
          (send) =>
            JSON.stringify(send) ===
            '{"method":"GET","path":"/events","query":{"from":"3"},"headers":{"Accept":"text/event-stream"}}',
        ),
      },
      { wait: { event: 'log' }, caption: 'a' },
      { cancel: true, caption: 'b' },
    ],
  });
});

test('a caption that a replay cannot stop at is kept in a comment, and with no request there is no YAML', () => {
  const { text, remarks } = make(TICKETS, { 1: 'It starts.\nsteps: []', 3: 'a' }).yaml;
  expect(text).toContain('# "It starts.');
  expect([parse(text).steps.length, remarks.length]).toEqual([1, 1]);
  expect(make(TICKETS, { 1: 'It starts.' }).yaml).toEqual({
    remarks: [expect.stringContaining('pick a call')],
  });
});

test('a long log is listed a page at a time, and can be searched', () => {
  const maker = new StoryMaker({
    trace: sessionOf(Array.from({ length: 5000 }, (_, n) => ['server', { method: `note/${n}` }])),
  });
  expect(maker.list('', 1)).toMatchObject({
    first: 50,
    total: 5002,
    rows: expect.objectContaining({ length: 50 }),
  });
  expect(maker.list('NOTE/4321', 7).rows).toMatchObject([{ label: 'note/4321' }]);
});

test.each(Object.keys(EXPECTED))(
  'every message of %s can be a step, alone or with all the others',
  (name) => {
    const maker = new StoryMaker(checkLog(sampleLog(name)));
    const keys = maker.list('', 0).rows.map(({ key }) => key);
    for (const picked of [keys, ...keys.map((key) => [key])]) {
      const steps = Object.fromEntries(picked.map((key) => [key, { picked: true, caption: '', field: '' }]));
      const { file, yaml } = maker.make({ ...EMPTY_DRAFT, steps });
      expect(readTraceFile(WRITERS.trace(file)).story.steps).toHaveLength(picked.length);
      if (yaml.text) expect(readServerStory(name, yaml.text).problems).toEqual([]);
    }
  },
);
