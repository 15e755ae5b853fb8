import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { serve } from '@/test/probe';
import { storyOf } from '@/test/story';

const OK = { status: 0, stderr: '' };

const SUMS = `title: Sums
protocol: jsonrpc
actors: { client: Till, server: Adder }
steps:
  - send: { method: add, params: [2, 3] }
    read: { sum: body.result }
    caption: It's {sum}, and the reply is {"result": 5}.
  - send: { method: log, notification: true }
    caption: No reply comes.
  - send: { method: add, params: [0, 1] }
    use: { params.0: sum }
    read: { sum: body.result }
    caption: Now {sum}.
  - send: { method: divide }
    expect: error
    caption: No such method.
`.replace(/caption: (It's.*)/, 'caption: >-\n      $1');

function answer({ id, method, params }: { id?: number; method: string; params: [number, number] }) {
  const outcome =
    method === 'add' ? { result: params[0] + params[1] } : { error: { code: -32601, message: 'No' } };
  return id === undefined ? '' : `${JSON.stringify({ jsonrpc: '2.0', id, ...outcome })}\n`;
}

test.each(['stdio', 'http'])('plain JSON-RPC on %s', async (transport) => {
  const program = `require('readline').createInterface(process.stdin).on('line', (line) => process.stdout.write((${answer})(JSON.parse(line))))`;
  const target =
    transport === 'stdio'
      ? ['--', process.execPath, '-e', program]
      : [await serve(async (request, response) => response.end(answer((await json(request)) as never)))];
  const story = storyOf(SUMS);
  expect(await story.run(...target)).toMatchObject(OK);
  const { trace, steps } = story.figure();
  expect(trace.actors.map(({ name }) => name)).toEqual(['Till', 'Adder']);
  expect(trace.links).toMatchObject([{ protocol: 'jsonrpc', transport }]);
  expect(steps.map(({ caption, label }) => [caption, label])).toEqual([
    [`It's 5, and the reply is {"result": 5}.`, 'result'],
    ['No reply comes.', 'log'],
    ['Now 6.', 'result'],
    ['No such method.', 'error -32601'],
  ]);
});

test('an SSE stream is followed, closed and resumed, and a job is polled', async () => {
  let [polls, word] = [0, 'line'];
  const url = await serve(({ url: path, headers, method }, response) => {
    if (method === 'POST') return void response.writeHead(201).end('{"id":"b 1"}');
    if (path === '/builds/b%201')
      return void response.end(JSON.stringify({ state: ++polls > 2 ? 'done' : 'running' }));
    if (path !== '/events?build=b+1') return void response.writeHead(404).end();
    const after = Number(headers['last-event-id'] ?? 0);
    const events = [1, 2, 3]
      .map((step) => `id: ${after + step}\r\nevent: log\r\ndata: ${word} ${after + step}\r\n\r\n`)
      .join('');
    response
      .writeHead(200, { 'Content-Type': 'text/event-stream' })
      .write(events.slice(0, 9), () => response.write(events.slice(9)));
  });
  const story = storyOf(`title: A build
protocol: http
steps:
  - send: { method: POST, path: /builds, body: { branch: main } }
    read: { build: body.id }
  - send: { method: GET, path: /events }
    use: { query.build: build }
    caption: Open.
  - wait: { event: log }
    count: 2
    read: { last: event.id, line: event.data }
    caption: Up to {line}.
  - { cancel: true, caption: Closed. }
  - send: { method: GET, path: /events }
    use: { query.build: build, headers.Last-Event-ID: last }
    until: { event: log }
    read: { line: event.data }
    caption: On from {line}.
  - send: { method: GET, path: '/builds/{build}' }
    everyMs: 10
    until: { json: { state: done } }
    caption: Done.
  - { send: { method: GET, path: /nothing }, expect: 404, caption: Missing. }
`);
  expect(await story.run(url)).toMatchObject(OK);
  const { steps } = story.figure();
  expect(steps.map(({ caption }) => caption)).toEqual([
    'Open.',
    'Up to line 2.',
    'Closed.',
    'On from line 3.',
    'Done.',
    'Missing.',
  ]);
  expect(steps.map(({ message }) => message.part)).toEqual([
    'response',
    'chunk',
    'close',
    'chunk',
    'response',
    'response',
  ]);
  expect(polls).toBe(3);

  // The job is now done at the first poll, which is no change in its answer.
  expect(await story.run('--check', url)).toMatchObject(OK);
  word = 'row';
  expect(await story.run('--check', url)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('- "line 1"\n    + "row 1"'),
  });
});

test('what the command line gave is in neither the file nor the output, even when the server repeats it', async () => {
  const url = await serve(({ headers, url: path }, response) =>
    response.end(JSON.stringify({ seen: `${headers['x-tenant']} ${headers.authorization} ${path}` })),
  );
  const story = storyOf(`title: Who am I
protocol: http
steps:
  - send: { method: GET }
    read: { seen: body.seen }
    caption: For acme-corp in ${process.cwd()}, it saw {seen}.
`);
  const headers = ['X-Tenant: acme-corp', 'Authorization: Bearer opensesame', 'X-Pin: q7z'].flatMap(
    (line) => ['--header', line],
  );
  const { status, stdout } = await story.run(`${url}?key=swordfish9`, ...headers);
  expect(status).toBe(0);
  expect(story.written() + stdout).not.toMatch(
    new RegExp(`acme-corp|opensesame|q7z|swordfish|${process.cwd()}`),
  );
  expect(stdout).toMatch(/Taken out: .*bearer token \(1\).*local path \(1\)/);
});
