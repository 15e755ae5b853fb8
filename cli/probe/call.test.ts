import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readTrace } from '@/lib/trace/read';
import { official, probe, readable, serve, SOUND } from '@/test/probe';
import { TICKETS } from '@/test/story';

test('--call gives the result, and fails if the tool does', async () => {
  const close = (id: number) => probe('--call', 'close_ticket', '--args', `{"id": ${id}}`, ...TICKETS);
  expect(await close(7)).toMatchObject({
    ...SOUND,
    call: { result: { structuredContent: { state: 'closed' } } },
  });
  expect(await close(0)).toMatchObject({ status: 1, call: { result: { isError: true } } });
});

test('only a listed tool is called, once, and an export has the call without the headers’ values', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'probe-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'run.json');
  const onCall = vi.fn();
  const url = await serve(official('2025-11-25', onCall));
  expect(await readable(url, '--call', 'lanch')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Did you mean "launch"?'),
  });

  const args = [
    url,
    '--call',
    'launch',
    '--header',
    'X-Tenant: acme-corp',
    '--export',
    file,
    '--keep-content',
  ];
  expect(await readable(...args)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('The result of launch:'),
  });
  const written = readFileSync(file, 'utf8');
  expect(readTrace(written).entries).toContainEqual(
    expect.objectContaining({ text: expect.stringContaining('tools/call') }),
  );
  expect(written).not.toContain('acme-corp');
  expect(await readable(...args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('exists already'),
  });
  expect(onCall).toHaveBeenCalledTimes(1);
});
