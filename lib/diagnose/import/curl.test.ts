import { exec } from 'node:child_process';
import { text as readAll } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { listen, type Listening } from '../../../cli/listen';
import { opening, OPENING_STORY, readLog, rpc } from '../../../test/imported';
import { toCurl } from '../../trace/http-text';

const [INIT, AGREED, READY] = opening();
const CALL = rpc({ id: 1, method: 'tools/call', params: { name: 'fire', arguments: { note: 'it’s $5' } } });
const DONE = rpc({ id: 1, result: { content: [{ type: 'text', text: '1040 °C' }] } });
const WHOLE_STORY = [...OPENING_STORY, 'client tools/call 1', 'server result 1'];
const ACCEPT = 'application/json, text/event-stream';

let server: Listening;
beforeAll(async () => {
  server = await listen(
    async (request, response) => {
      const body = await readAll(request);
      if (request.url === '/old') return response.writeHead(307, { Location: '/mcp' }).end();
      if (request.url !== '/mcp') return response.writeHead(404, { 'Content-Length': 9 }).end('Not found');
      if (body.includes('"initialize"'))
        return response
          .writeHead(200, { 'Content-Type': 'application/json', 'Mcp-Session-Id': 's1' })
          .end(AGREED);
      if (!body.includes('"id"')) return response.writeHead(202).end();
      response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write(': open\r\n\r\n');
      return response.end(`event: message\r\ndata: ${DONE}\r\n\r\n`);
    },
    0,
    '127.0.0.1',
  );
});
afterAll(() => server.stop());

/** Runs real commands, and gives what their terminal would show. */
async function terminal(commands: string[], prompt = '$ '): Promise<string> {
  let shown = '';
  for (const command of commands) {
    const env = { PATH: process.env.PATH, SESSION: 's1' };
    const output = await new Promise((resolve) =>
      exec(`exec 2>&1\n${command}`, { env }, (_, stdout) => resolve(stdout)),
    );
    shown += `${prompt}${command}\n${output}`;
  }
  return shown + prompt;
}

function post(flags: string, body: string, session = 's1', path = '/mcp'): string {
  const later = body === INIT ? '' : `-H "Mcp-Session-Id: ${session}" -H 'MCP-Protocol-Version: 2025-11-25' `;
  return `curl ${flags} ${server.origin}${path} \\\n  -H 'Content-Type: application/json' -H 'Accept: ${ACCEPT}' ${later}\\\n  -d '${body}'`;
}

test.each(['-sv', '-v', '-svN', '-vN', '-si', '-i', '-siN', '-svi', '-sviN', '-s', '-sN -XPOST'])(
  'three commands in a row with %s',
  async (flags) => {
    const read = readLog(
      await terminal(
        [INIT, READY, CALL].map((body) => post(flags, body)),
        'dev@box:~/kiln$ ',
      ),
    );
    expect(read.story).toEqual(WHOLE_STORY);
    expect(read.conversations).toHaveLength(1);
    expect(read.conversations[0]?.exchanges.map(({ response }) => response?.head.status)).toEqual(
      /[vi]/.test(flags) ? [200, 202, 200] : [undefined, undefined, undefined],
    );
    expect(read.faults()).toEqual([]);
  },
);

test('the headers of a command are those that curl sends', async () => {
  for (const options of [
    `-d '${INIT}'`,
    `--json '${INIT}'`,
    `-H 'Accept:' --header 'X-A: 1' --data-raw '${INIT}'`,
  ]) {
    const command = `curl -sv ${server.origin}/mcp ${options}`;
    const [sent, worked] = [await terminal([command]), command].map(
      (log) => readLog(log).conversations[0]?.exchanges[0]?.request?.head,
    );
    const added = ['Host', 'User-Agent', 'Content-Length'];
    expect(worked?.headers).toEqual(
      Object.fromEntries(Object.entries(sent?.headers ?? {}).filter(([name]) => !added.includes(name))),
    );
  }
});

test('a header from a shell variable is unknown, and not wrong', async () => {
  const read = readLog(await terminal([INIT, READY].map((body) => post('-si', body, '$SESSION'))));
  expect(read.messages[2]?.packet.someHeaders).toBe(true);
  expect(read.faults()).toEqual([]);
});

test('a body may run over several lines, or be a here-document', async () => {
  const pretty = JSON.stringify(JSON.parse(INIT), null, 2);
  for (const data of [`-d '${pretty}'`, `-d @- <<'END'\n${pretty}\nEND`])
    expect(readLog(await terminal([`curl -s ${server.origin}/mcp ${data}`], '% ')).story).toEqual(
      OPENING_STORY.slice(0, 2),
    );
});

test('reads the commands that Wirewalk itself writes', async () => {
  const command = toCurl({ method: 'POST', url: '/mcp', headers: { Accept: ACCEPT } }, CALL, server.origin);
  expect(readLog(await terminal([command], '')).messages.map(({ json }) => JSON.stringify(json))).toEqual([
    CALL,
    DONE,
  ]);
});

test('without its command, a request has no body', async () => {
  const shown = await terminal([post('-sv', INIT)]);
  const read = readLog(shown.slice(shown.indexOf('* ')));
  expect(read.packets[0]).toMatchObject({ part: 'request', noBody: true });
  expect(read.story).toEqual(['server result 0']);
});

test('follows a redirect, and keeps a plain body apart from what follows it', async () => {
  const { packets } = readLog(
    await terminal([post('-svL', INIT, '', '/old'), post('-svN', READY, '', '/none')]),
  );
  expect(packets.map(({ text }) => text)).toEqual([INIT, '', INIT, AGREED, READY, 'Not found']);
});

test('keeps curl’s own error', () => {
  const error = "curl: (7) Failed to connect to localhost port 3000 after 0 ms: Couldn't connect to server";
  expect(readLog(`$ curl localhost:3000/mcp\n${error}`).conversations[0]?.logged).toMatchObject([
    { line: 2, data: { text: error } },
  ]);
});

test('a stream from another terminal is read in step with the commands that it answers', () => {
  const [init, agreed, ready] = opening('2024-11-05');
  const posts = [init, ready].map((body) => `$ curl --json '${body}' 'localhost:3000/in?s=1'\nAccepted`);
  const read = readLog(
    `$ curl -N localhost:3000/sse\nevent: endpoint\ndata: /in?s=1\n\ndata: ${agreed}\n\n${posts.join('')}`,
  );
  expect(read.story).toEqual(OPENING_STORY);
  expect(read.faults()).toEqual([]);
});
