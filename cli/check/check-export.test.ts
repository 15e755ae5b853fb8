import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND, wirewalk } from '@/test/command';
import { rpc } from '@/test/imported';
import { scratchPath } from '@/test/scratch';
import { SHARING_FIXTURES } from '@/test/secrets';

const LOG = `${SHARING_FIXTURES}/output-schema.log`;

function emptyFolder(name: string): string {
  const folder = scratchPath(name);
  mkdirSync(folder);
  return folder;
}

test.each([
  [[], false],
  [['--keep-content'], true],
])('with %j an export has no secret, and reopens with the same verdict', (flags, hasContent) => {
  const path = join(emptyFolder(`content-${hasContent}`), 'shared.json');
  const outcome = (...args: string[]) => {
    const { status, stdout } = wirewalk('check', '--json', ...args);
    const { verdict, remarks, findings } = JSON.parse(stdout);
    return [
      status,
      verdict,
      remarks,
      findings.map(({ rule, line }: Record<string, unknown>) => [rule, line]),
    ];
  };
  const original = outcome(LOG, '--export', path, ...flags);
  expect(original[3]).toContainEqual([expect.any(String), 10]);
  expect(outcome(path)).toEqual(original);
  const written = readFileSync(path, 'utf8');
  expect(written).not.toMatch(/tok_9fQ2|Zk83hfQ|c41d8e77|someuser|someone@/);
  expect(written.includes('Connecting to')).toBe(hasContent);
});

test('an export replaces nothing, and leaves nothing else behind', () => {
  const folder = emptyFolder('taken');
  const path = join(folder, 'shared.json');
  writeFileSync(path, 'mine');
  expect(wirewalk('check', LOG, '--export', path)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/exists already/),
  });
  expect(readFileSync(path, 'utf8')).toBe('mine');
  wirewalk('check', LOG, '--export', join(folder, 'other.json'));
  expect(readdirSync(folder)).toEqual(['other.json', 'shared.json']);
});

test.each([
  [['--keep-content'], /Add --export/],
  [['--export', 'nowhere/shared.json'], /nowhere.shared.json: there is no such file or folder/],
])('%j gives 2', (flags, message) => {
  expect(wirewalk('check', LOG, ...flags)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

test.each(['SIGINT', 'SIGKILL'] as const)(
  '%s during the write leaves no half of an export',
  { tags: ['full'] },
  async (signal) => {
    const [folder, log] = [emptyFolder(signal), scratchPath(`${signal}.jsonl`)];
    const path = join(folder, 'shared.json');
    writeFileSync(log, Array.from({ length: 20_000 }, (_, id) => rpc({ id, method: 'ping' })).join('\n'));
    const child = spawn(process.execPath, [COMMAND, 'check', log, '--export', path], { stdio: 'ignore' });
    const watcher = watch(folder).once('change', () => child.kill(signal));
    await once(child, 'exit');
    watcher.close();
    // The signal may come too late, and then the export is whole.
    const left = readdirSync(folder).filter((name) => signal === 'SIGINT' || !name.startsWith('.'));
    if (left.length === 0) wirewalk('check', log, '--export', path);
    else expect(left).toEqual(['shared.json']);
    expect(JSON.parse(readFileSync(path, 'utf8')).entries).toHaveLength(40_000);
  },
);
