import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { COMMAND, wirewalk, wirewalkReading } from '@/test/command';
import { scratchPath } from '@/test/scratch';
import { OPAQUE, TOKENS } from '@/test/secrets';
import { playStory, SMALLEST } from '@/test/play-story';

const SAMPLES = 'lib/diagnose/samples';
const FAULTY = `${SAMPLES}/vscode-debug-reply-to-notification.log`;
const CLEAN = `${SAMPLES}/jsonl-2026-input-required-clean.jsonl`;

const jsonl = (...messages: object[]) => messages.map((message) => `${JSON.stringify(message)}\n`).join('');

test('an error gives 1, with the line, the fix and the replay', () => {
  const { status, stdout } = wirewalk('check', FAULTY, '--json');
  const report = JSON.parse(stdout);
  expect(status).toBe(1);
  expect(report).toMatchObject({
    format: expect.any(String),
    messages: 6,
    revision: '2025-11-25',
    findings: [{ rule: 'notification-no-id', severity: 'error', line: 10 }],
  });
  const [{ message, fix, spec, replay }] = report.findings;
  expect(replay).toMatch(/^http:\/\/127\.0\.0\.1:3000\/(.+\/)?demos\//);
  const readable = wirewalk('check', FAULTY).stdout;
  for (const part of [message, fix, spec, replay, `10 | ${readFileSync(FAULTY, 'utf8').split('\n')[9]}`])
    expect(readable).toContain(part);
});

test('an export of a story leaves out its still, which repeats its text', () => {
  const out = scratchPath('export.json');
  const story = playStory(SMALLEST.replace('three tools', 'quokkas'));
  expect(JSON.parse(story).prerendered.html).toContain('quokkas');
  wirewalkReading(story, 'check', '-', '--export', out);
  expect(readFileSync(out, 'utf8')).not.toMatch(/quokkas|prerendered/);
});

test('a likely cause gives 1, though it breaks no rule', () => {
  expect(wirewalk('check', `${SAMPLES}/claude-desktop-summary-timeout.log`)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('warning request-timed-out'),
  });
});

test('a clean log gives 0, and says what it cannot show', () => {
  expect(wirewalk('check', CLEAN)).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(/8 messages, revision 2026-07-28[^]*no times[^]*Verdict: clean/),
  });
});

test.each([
  ['Error: spawn npx ENOENT', 'fault', 1],
  ['ERROR the MCP server sneezed', 'failed', 1],
  ['INFO warming up', 'unknown', 2],
  ['Dear diary', 'unknown', 2],
])('%j has the verdict %s, and gives %i', (log, verdict, code) => {
  const { status, stdout } = wirewalkReading(log, 'check', '-', '--json');
  expect([JSON.parse(stdout).verdict, status]).toEqual([verdict, code]);
});

test('a fix comes with its config', () => {
  expect(wirewalk('check', `${SAMPLES}/field/codex-startup-timeout.log`).stdout).toMatch(
    /from Codex CLI[^]*\[mcp_servers\.almanac\][^]*startup_timeout_sec = 120/,
  );
});

test('standard input, and UTF-16 with CRLF, give the same as the file', () => {
  const log = readFileSync(FAULTY, 'utf8');
  const path = scratchPath('powershell.log');
  writeFileSync(path, `\ufeff${log.replaceAll('\n', '\r\n')}`, 'utf16le');
  const { stdout } = wirewalk('check', FAULTY, '--json');
  expect(wirewalkReading(log, 'check', '-', '--json').stdout).toBe(stdout);
  expect(wirewalk('check', '--json', path).stdout).toBe(stdout);
});

test.each([
  [['check'], /Name one log/],
  [['check', 'nowhere.log'], /nowhere.log: there is no such file/],
  [['check', 'cli'], /it is a folder/],
  [['check', 'LICENSE'], /It was tried as[^]*Claude Desktop: /],
  [['check', '-'], /empty/],
])('%j gives 2', (args, message) => {
  expect(wirewalk(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('a file over the limit is refused', () => {
  const path = scratchPath('huge.log');
  writeFileSync(path, '');
  truncateSync(path, 200_000_001);
  expect(wirewalk('check', path)).toMatchObject({ status: 2, stderr: expect.stringMatching(/200 MB/) });
});

test('so is standard input that never ends', async () => {
  const child = spawn(process.execPath, [COMMAND, 'check', '-']);
  const megabyte = Buffer.alloc(1e6, 'x');
  new Readable({
    read() {
      this.push(megabyte);
    },
  })
    .pipe(child.stdin)
    .on('error', () => {});
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual([
    expect.stringMatching(/200 MB/),
    [2, null],
  ]);
});

test.each([[[]], [['--json']]])('with %j, log text stays text and its secrets stay out', (flags) => {
  const method = `a\x1b]0;title\x07\x85\u202eb\x7f ${TOKENS.github}`;
  const log = jsonl(
    { jsonrpc: '2.0', id: 1, method: 'ping', params: { password: OPAQUE } },
    { jsonrpc: '1.0', id: 2, method, params: { said: OPAQUE } },
  );
  const { stdout } = wirewalkReading(log, 'check', '-', ...flags);
  expect(stdout).toContain('\\u0085\\u202eb');
  expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  expect(stdout).not.toMatch(new RegExp(`${OPAQUE}|${TOKENS.github.slice(0, 12)}`));
});

test('an event stream with no JSON-RPC in it is not judged, and the report says why', () => {
  const file = scratchPath('prices.log');
  writeFileSync(file, 'id: 1\nevent: price\ndata: {"price":101}\n\n');
  const { status, stdout } = wirewalk('check', file);
  expect(status).toBe(2);
  expect(stdout).toContain('no JSON-RPC messages');
});
