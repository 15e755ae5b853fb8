import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { serve } from '@/test/probe';
import { readFigure, storyOf, TICKETS } from '@/test/story';

const RPC = 'title: T\nprotocol: jsonrpc\nsteps:\n  - send: { method: go }\n';
const node = (program: string): string[] => ['--', process.execPath, '-e', program];
const call = (params: string): string =>
  `title: T\nsteps:\n  - send: { method: tools/call, params: ${params} }\n`;

test('a failed tool stops the run, leaves the earlier file, and says where the recording is', async () => {
  const story = storyOf(call('{ name: close_ticket, arguments: { id: 7 } }'));
  await story.run(...TICKETS);
  const before = story.written();
  writeFileSync(story.file, call('{ name: close_ticket, arguments: { id: 0 } }'));
  const { status, stderr, kept } = await story.run(...TICKETS);
  expect(status).toBe(1);
  expect(stderr).toMatch(/story\.yaml:3: Step 1 failed.*There is no ticket 0.*expect: tool-error/);
  expect(story.written()).toBe(before);
  expect(readFigure(kept).messages.at(-1)?.text).toContain('isError');
});

test.for([
  [`${call('{ name: nothing }')}`, /answered with error -32602.*expect: error/],
  [`${call('{ name: open_ticket }')}    expect: error\n`, /has "expect: error", but/],
  [
    `${call('{ name: open_ticket }')}    read: { a: body.result.nope }\n`,
    /no "nope" in body.result. The choices are: .*structuredContent/,
  ],
  [`${call('{ name: open_ticket }')}    until: { event: never }\n`, /ended before any message fitted/],
  [`${call('{ name: open_ticket }')}  - answer: { action: decline }\n`, /has not asked a question/],
  [
    `${call('{ name: close_ticket, arguments: { id: 0 } }')}    until: { method: tools/call }\n  - wait: { event: never }\n`,
    /no ticket 0/,
  ],
] as const)('a step that goes otherwise is reported: %#', { tags: ['full'] }, async ([yaml, why]) => {
  const story = storyOf(yaml);
  expect(await story.run(...TICKETS)).toMatchObject({ status: 1, stderr: expect.stringMatching(why) });
  expect(existsSync(story.out)).toBe(false);
});

test.for([
  ['hangs', 'setInterval(() => {}, 1e3)', '0.3', /did not answer go within 0.3 s/],
  [
    'crashes',
    'console.error("Out of paper"); process.exit(3)',
    '30',
    /process ended \(exit 3\)[^]*Out of paper/,
  ],
  ['floods', 'setInterval(() => console.log("x\\n".repeat(1e4)))', '30', /far more data than expected/],
] as const)(
  'a server that %s is reported, and its recording opens',
  { tags: ['full'] },
  async ([, program, timeout, why]) => {
    const { status, stderr, kept } = await storyOf(RPC).run('--timeout', timeout, ...node(program));
    expect(status).not.toBe(0);
    expect(stderr).toMatch(why);
    expect(readFigure(kept).messages.length).toBeGreaterThan(1);
  },
);

test('a story is not written under the name of a picture', async () => {
  const story = storyOf(RPC);
  const out = join(story.folder, 'story.svg');
  const { status, stderr } = await story.run('--out', out, ...TICKETS);
  expect([status, stderr, existsSync(out)]).toEqual([2, expect.stringContaining('wirewalk render'), false]);
});

test('a story with no captions says why its figure has no steps', async () => {
  const { status, stdout } = await storyOf(call('{ name: open_ticket }')).run(...TICKETS);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/no steps[^]*"caption"/)]);
});

test('an interrupted story leaves no process, and keeps its recording', async () => {
  const story = storyOf(RPC);
  const pidFile = join(story.folder, 'pid');
  const { child, ended } = story.start(
    ...node(
      `process.stdin.on('data', () => fs.writeFileSync(${JSON.stringify(pidFile)}, process.pid + '.')); setInterval(() => {}, 1e3)`,
    ),
  );
  await vi.waitFor(() => expect(readFileSync(pidFile, 'utf8')).toMatch(/\.$/), 60_000);
  child.kill('SIGINT');
  const { status, kept } = await ended;
  expect(status).toBe(130);
  expect(readFigure(kept).messages).toHaveLength(2);
  await vi.waitFor(
    () => expect(() => process.kill(parseInt(readFileSync(pidFile, 'utf8')), 0)).toThrow(),
    60_000,
  );
});

test('no request is sent if the result could not be kept or compared', async () => {
  const listener = vi.fn();
  const url = await serve(listener);
  const story = storyOf(RPC);
  expect(await story.run('--check', url)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('without --check'),
  });
  mkdirSync(dirname(story.out));
  writeFileSync(story.out, '{"name": "my-package"}');
  expect(await story.run(url)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is not a trace'),
  });
  expect(listener).not.toHaveBeenCalled();
});

test('a value from a reply cannot lead the story to another server', async () => {
  const other = vi.fn();
  const next = await serve(other);
  const url = await serve((_, response) => response.end(JSON.stringify({ next })));
  const story = storyOf(`title: T
protocol: http
steps:
  - { send: { method: GET }, read: { next: body.next } }
  - { send: { method: GET }, use: { path: next } }
`);
  expect(await story.run(url)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('leads to another server'),
  });
  expect(other).not.toHaveBeenCalled();
});
