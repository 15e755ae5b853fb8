import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND } from '@/test/command';
import { tickets } from '@/test/inspect';
import { inspected } from '@/test/inspect-api';
import { scratchPath } from '@/test/scratch';

const header = (...command: string[]) =>
  `${JSON.stringify({ format: 'wirewalk-recording', version: 1, command })}\n`;
const stderr = (text: string) => `${JSON.stringify({ at: 1, stream: 'stderr', text: `${text}\n` })}\n`;

test('shows the session of the official client, which starts the server twice', async () => {
  const path = scratchPath('run.jsonl');
  const page = await inspected('--follow', path);
  await page.untilStatus('starting');
  const client = new Client({ name: 'host', version: '1' }, { versionNegotiation: { mode: 'auto' } });
  const args = [COMMAND, 'record', '--out', path, ...tickets('2026-07-28')];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: 'ignore' }));
  onTestFinished(() => client.close());
  await client.callTool({ name: 'open_ticket', arguments: { title: 'Printer' } });

  await page.until(() => page.wire().includes('Opened “Printer”.'));
  expect(page.wire().match(/"spawn /g)).toHaveLength(2);
  expect(page.session).toMatchObject({ status: 'connected', name: 'tickets', revision: '2026-07-28' });
  expect(page.log.findings()).toEqual([]);
  expect((await page.act({ type: 'restart' })).status).toBe(409);
});

test('waits for the rest of a line, even one that stops inside a character', async () => {
  const path = scratchPath('run.jsonl');
  const line = Buffer.from(stderr('café'));
  const cut = line.indexOf('é') + 1;
  writeFileSync(path, Buffer.concat([Buffer.from(header('a') + stderr('first')), line.subarray(0, cut)]));
  const page = await inspected('--follow', path);
  await page.until(() => page.wire().includes('first'));
  expect(page.wire()).not.toContain('caf');
  appendFileSync(path, line.subarray(cut));
  await page.until(() => page.wire().includes('caf'));
  expect(page.log.trace.entries.at(-2)).toMatchObject({ stream: 'stderr', text: 'café\n' });
});

test('moves on to each later run, and does not go back for an earlier run’s last words', async () => {
  const path = scratchPath('run.jsonl');
  const second = path.replace('run.jsonl', 'run-2.jsonl');
  writeFileSync(path, header('first'));
  const page = await inspected('--follow', path);
  await page.until(() => page.wire().includes('spawn first'));
  writeFileSync(second, header('second'));
  await page.until(() => page.wire().includes('spawn second'));
  appendFileSync(second, stderr('working'));
  appendFileSync(path, stderr('goodbye'));
  await page.until(() => page.wire().includes('working'));
  appendFileSync(second, stderr('still working'));
  await page.until(() => page.wire().includes('still working'));
  expect(page.session.target).toBe(second);
  expect(page.wire()).not.toContain('goodbye');

  rmSync(second);
  writeFileSync(second, header('third') + readFileSync(path, 'utf8'));
  await page.until(() => page.wire().includes('spawn third'));
});

test('says so if the file is not a recording, and follows it once it is', async () => {
  const path = scratchPath('run.jsonl');
  writeFileSync(path, 'These are some notes, and not a recording at all.\n');
  const page = await inspected('--follow', path);
  await page.untilStatus('stopped');
  expect(page.session.problem).toContain('not written by "wirewalk record"');
  writeFileSync(path, header('server'));
  await page.untilStatus('connected');
  expect(page.session.problem).toBeUndefined();
});
