import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, test } from 'vitest';
import { officialClient } from '@/conformance/interop/official-client';
import { LAST_LEGACY, LATEST } from '@/lib/protocol/mcp/revisions';
import { COMMAND, wirewalk } from '@/test/command';
import { scratchPath } from '@/test/scratch';

const NODE = process.execPath;
/** Windows has no signals, file modes or `ulimit`, and Node cannot close its output there. */
const POSIX = process.platform !== 'win32';
const ECHO = 'process.stdin.pipe(process.stdout)';
const PING = '{"jsonrpc":"2.0","id":1,"method":"ping"}\n';

const tapArgs = (path: string, script: string) => [
  COMMAND,
  'record',
  '--out',
  path,
  '--',
  NODE,
  '-e',
  script,
];
const start = (script: string, path = scratchPath('run.jsonl')) => spawn(NODE, tapArgs(path, script));
const run = (script: string, input: string | Buffer = '', path = scratchPath('run.jsonl')) =>
  spawnSync(NODE, tapArgs(path, script), { input, maxBuffer: Infinity });
const checked = (path: string) => JSON.parse(wirewalk('check', path, '--json').stdout);
const linesOf = (path: string) =>
  readFileSync(path, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test.each([LAST_LEGACY, LATEST])(
  'the SDK’s client and server meet through it in %s, and the file is clean',
  async (revision) => {
    const path = scratchPath('run.jsonl');
    const client = officialClient(revision);
    const args = [COMMAND, 'record', '--out', path, '--', NODE, 'examples/stdio.mjs'];
    await client.connect(new StdioClientTransport({ command: NODE, args, stderr: 'ignore' }));
    expect((await client.listTools()).tools).not.toEqual([]);
    await client.close();
    expect(readdirSync(dirname(path))).toEqual(['run.jsonl']);
    expect(readFileSync(path, 'utf8')).toContain('tools/list');
    expect(checked(path)).toMatchObject({
      verdict: 'clean',
      format: 'wirewalk-recording',
      revision,
      findings: [],
      remarks: [],
    });
    if (POSIX) expect(statSync(path).mode & 0o777).toBe(0o600);
    expect(linesOf(path)[0]).toMatchObject({ version: 1, command: [NODE, 'examples/stdio.mjs'] });
  },
);

/** Connects as a host would, does `work`, and closes. */
async function visit(
  path: string,
  server: string[],
  work: (client: Client) => Promise<unknown>,
  wrapper: string[] = [],
) {
  const client = new Client({ name: 'host', version: '1' }, { versionNegotiation: { mode: 'auto' } });
  const [command = '', ...args] = [...wrapper, NODE, COMMAND, 'record', '--out', path, '--', NODE, ...server];
  await client.connect(new StdioClientTransport({ command, args, stderr: 'ignore' }));
  await work(client).catch(() => {});
  await client.close();
}
const listTools = (client: Client) => client.listTools();
const callNothing = (client: Client) => client.callTool({ name: 'no_such_tool' });
const runsIn = (path: string) => linesOf(path).filter(({ format }) => format).length;

test('check sees a failure in the official client’s second start, and no other visit’s', async () => {
  const path = scratchPath('run.jsonl');
  const second = path.replace('.jsonl', '-2.jsonl');
  await visit(path, ['examples/stdio.mjs'], callNothing);
  expect(checked(path)).toMatchObject({
    findings: [{ quote: expect.stringContaining('no_such_tool') }],
    remarks: [],
  });
  expect(wirewalk('check', path).status).toBe(1);

  const before = readFileSync(path, 'utf8');
  await visit(path, ['examples/stdio.mjs'], listTools);
  expect([readFileSync(path, 'utf8'), runsIn(path), runsIn(second)]).toEqual([before, 2, 2]);
  expect(checked(second)).toMatchObject({ verdict: 'clean', findings: [], remarks: [] });
  expect(checked(path).remarks).toEqual([expect.stringContaining(second)]);
});

test.runIf(POSIX)(
  'both starts share a file through a wrapper, and with a server of the older era',
  async () => {
    const path = scratchPath('run.jsonl');
    const server = ['node_modules/@modelcontextprotocol/server-everything/dist/index.js'];
    await visit(path, server, listTools, ['sh', '-c', '"$@"; exit', 'sh']);
    expect(readdirSync(dirname(path))).toEqual(['run.jsonl']);
    expect(checked(path)).toMatchObject({ verdict: 'clean', revision: LAST_LEGACY });
  },
);

test('a discovery from long ago, or of another server, is left alone', () => {
  const discover = PING.replace('ping', 'server/discover');
  const [old, other, fresh] = [scratchPath('run.jsonl'), scratchPath('run.jsonl'), scratchPath('run.jsonl')];
  for (const path of [old, other, fresh]) run(ECHO, discover, path);
  const anHourAgo = new Date(Date.now() - 3_600_000);
  utimesSync(old, anHourAgo, anHourAgo);
  run(ECHO, PING, old);
  run(`${ECHO};`, PING, other);
  run(ECHO, PING, fresh);
  expect([old, other, fresh].map(runsIn)).toEqual([1, 1, 2]);
});

test('every byte passes on all three streams, be it no UTF-8 or a line of 20 MB', () => {
  const everyByte = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
  const input = Buffer.concat([
    Buffer.from('\ufeffa\r\n'),
    everyByte,
    Buffer.alloc(20e6, 'é'),
    Buffer.of(0xe2),
  ]);
  const { status, stdout, stderr } = run(`${ECHO}; process.stdin.pipe(process.stderr)`, input);
  expect([status, stdout.equals(input), stderr.equals(input)]).toEqual([0, true, true]);
});

test('a character that is split between chunks is whole in the file', () => {
  const path = scratchPath('run.jsonl');
  const input = '€'.repeat(100_000);
  run(ECHO, input, path);
  expect(
    linesOf(path)
      .flatMap(({ stream, text }) => (stream === 'stdout' ? text : []))
      .join(''),
  ).toBe(input);
});

test('a host that does not read holds the server back, and loses nothing', async () => {
  // The server writes until a write has stayed blocked for a while, and then says how far it got.
  const tap = start(`let sent = 0;
    const stuck = setTimeout(() => { console.error(sent); sent = Infinity; }, 500);
    (function more() {
      if (sent > 100e6) return;
      stuck.refresh();
      sent += 65536;
      process.stdout.write(Buffer.alloc(65536, 'x'), more);
    })();`);
  const sent = Number((await once(tap.stderr, 'data'))[0]);
  expect(sent).toBeLessThan(10e6);
  expect((await buffer(tap.stdout)).length).toBe(sent);
});

test('the exit code passes, with the server’s last words, while stdin is still open', async () => {
  const tap = start('console.log("bye"); process.exitCode = 7');
  expect(await Promise.all([buffer(tap.stdout).then(String), once(tap, 'exit')])).toEqual([
    'bye\n',
    [7, null],
  ]);
});

test.runIf(POSIX).each(['SIGTERM', 'SIGKILL', 'SIGHUP'])(
  'a server that dies by %s takes the tap with it the same way',
  (signal) => {
    const path = scratchPath('run.jsonl');
    expect(run(`process.kill(process.pid, '${signal}')`, '', path)).toMatchObject({ status: null, signal });
    expect(linesOf(path).at(-1)).toMatchObject({ ended: `killed by ${signal}` });
  },
);

test.runIf(POSIX).each(['SIGTERM', 'SIGINT', 'SIGHUP', 'SIGUSR2'] as const)(
  '%s reaches the server, which decides',
  async (signal) => {
    const tap = start(`process.on('${signal}', () => process.exit(42)); ${ECHO}; console.log('ready')`);
    await once(tap.stdout, 'data');
    tap.kill(signal);
    expect(await once(tap, 'exit')).toEqual([42, null]);
  },
);

test.runIf(POSIX)('the end of the server’s output passes while the server lives', async () => {
  const tap = start('require("fs").closeSync(1); process.stdin.resume()');
  expect(await buffer(tap.stdout)).toHaveLength(0);
  tap.stdin.end();
  expect(await once(tap, 'exit')).toEqual([0, null]);
});

test('a server whose host has stopped listening finds out', async () => {
  const tap = start('process.stdout.on("error", () => process.exit(9)); setInterval(console.log, 5, "x")');
  tap.stdout.destroy();
  expect(await once(tap, 'exit')).toEqual([9, null]);
});

test('it ends with the server, though something that the server started holds the pipes', async () => {
  const tap =
    start(`const { pid } = require('child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 300_000)'], {
      stdio: 'inherit',
      detached: true,
    });
    process.stdout.write(String(pid), () => process.exit(3));`);
  const [pid, ending] = await Promise.all([buffer(tap.stdout), once(tap, 'exit')]);
  process.kill(Number(pid));
  expect(ending).toEqual([3, null]);
});

test('after SIGKILL the file has all that had passed', async () => {
  const path = scratchPath('run.jsonl');
  const tap = spawn(NODE, [COMMAND, 'record', '--out', path, '--', NODE, COMMAND, 'stdio']);
  tap.stdin.write(PING);
  await once(tap.stdout, 'data');
  tap.kill('SIGKILL');
  await once(tap, 'exit');
  expect(checked(path)).toMatchObject({ messages: 2, remarks: [expect.stringMatching(/was killed/)] });
});

test('a file that exists is kept, and the next free name is used', () => {
  const path = scratchPath('run.jsonl');
  writeFileSync(path, 'mine');
  for (const next of ['run-2.jsonl', 'run-3.jsonl']) {
    const { stdout, stderr } = run(ECHO, PING, path);
    expect([String(stdout), String(stderr)]).toEqual([PING, expect.stringContaining(next)]);
    expect(linesOf(path.replace('run.jsonl', next))[1]).toMatchObject({ text: PING });
  }
  expect(readFileSync(path, 'utf8')).toBe('mine');
});

test('a folder is refused before the server starts, whether or not it exists', () => {
  const logs = scratchPath('logs');
  mkdirSync(logs);
  for (const path of [logs, `${logs}/`, `${logs}/.`, `${logs}-new/`]) {
    const { status, stdout, stderr } = run('console.log("started")', '', path);
    expect([status, String(stdout)]).toEqual([2, '']);
    expect(String(stderr)).toMatch(/it is a folder. Name a file, such as .*run.jsonl/);
  }
  expect(readdirSync(dirname(logs), { recursive: true })).toEqual(['logs']);
});

test.runIf(POSIX)('a named pipe is refused', () => {
  const pipe = scratchPath('pipe');
  spawnSync('mkfifo', [pipe]);
  expect(run(ECHO, '', pipe).status).toBe(2);
  expect(readdirSync(dirname(pipe))).toEqual(['pipe']);
});

test('a file that cannot be made, or cannot grow, does not stop the server', () => {
  const input = PING.repeat(10_000);
  const limited = ['-c', 'ulimit -f 4; exec "$@"', 'sh', NODE, ...tapArgs(scratchPath('run.jsonl'), ECHO)];
  for (const { status, stdout, stderr } of [
    run(ECHO, input, scratchPath('no/folder.jsonl')),
    ...(POSIX ? [spawnSync('sh', limited, { input })] : []),
  ]) {
    expect([status, String(stdout) === input]).toEqual([0, true]);
    expect(String(stderr)).toMatch(
      /^wirewalk: Cannot record to .* The server keeps running, but nothing more is recorded.\n$/,
    );
  }
});

test('a command that cannot start is reported, and check finds it in the file', () => {
  const path = scratchPath('run.jsonl');
  expect(wirewalk('record', '--out', path, '--', 'no-such-server')).toMatchObject({
    status: 127,
    stdout: '',
    stderr: expect.stringMatching(/Cannot start "no-such-server": there is no such command/),
  });
  expect(checked(path).findings).toMatchObject([
    { line: 2, quote: expect.stringContaining('no-such-server') },
  ]);
});

test('what follows -- is the server’s, even --help', () => {
  const { stdout } = wirewalk(
    'record',
    '--out',
    scratchPath('run.jsonl'),
    '--',
    NODE,
    '-p',
    'process.argv.slice(1).join()',
    '--',
    '--help',
    '--out',
    'a b',
  );
  expect(stdout).toBe('--help,--out,a b\n');
});

test.each([[['--', 'node']], [['--out', 'x.jsonl']], [['--out', 'x.jsonl', 'node']]])(
  '%j gets the usage',
  (args) => {
    expect(wirewalk('record', ...args)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/--out <file> --/),
    });
  },
);
