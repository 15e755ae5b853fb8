import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { TasksClientExtension } from '@modelcontextprotocol/client/ext/tasks';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished, test } from 'vitest';
import { officialClient } from '@/conformance/interop/official-client';
import { filesOf } from '@/lib/exercise/lab';
import { LAST_LEGACY, LATEST, type Revision } from '@/lib/protocol/mcp/revisions';
import { readLab } from '@/scripts/labs/read-lab';
import { readProjectKit } from '@/scripts/labs/read-project-kit';
import { scratchPath } from '@/test/scratch';
import lab from '.';

// The solution, started as a downloaded project is, with the official client.

const REPORT = { content: [{ text: 'The report is ready.' }] };

async function connect(revision: Revision, extensions: TasksClientExtension[] = []) {
  const folder = scratchPath(`tracker-${revision}`);
  mkdirSync(folder);
  const files = {
    'start.js': readProjectKit().templates['mcp-server']['start.js'],
    ...filesOf(readLab('tasks', lab), 'solution'),
    'report.js': "export const buildReport = async () => 'The report is ready.';",
    'package.json': '{ "type": "module" }',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const client = officialClient(revision, { extensions });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [join(folder, 'start.js')],
      stderr: 'ignore',
    }),
  );
  onTestFinished(() => client.close());
  return client;
}

test('a client with tasks gets a task, and polls it for the report', async () => {
  const tasks = new TasksClientExtension();
  await connect(LATEST, [tasks]);
  const outcome = await tasks.callTool({ name: 'build_report' });
  if (outcome.kind !== 'task') throw new Error('The call did not become a task.');
  expect(await tasks.waitFor(outcome.task.taskId, { pollIntervalMs: 10 })).toMatchObject({ result: REPORT });
});

test('a client of an older revision gets the report as a plain result', async () => {
  expect(await (await connect(LAST_LEGACY)).callTool({ name: 'build_report' })).toMatchObject(REPORT);
});
