import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { writeStoryFile, writeTraceFile } from '@/lib/trace/trace-file';
import { CLOSING, TICKETS } from '@/test/captioned-trace';
import { wirewalk, wirewalkReading } from '@/test/command';

const folder = mkdtempSync(join(tmpdir(), 'wirewalk-'));
afterAll(() => rmSync(folder, { recursive: true }));
const STORY = writeStoryFile(TICKETS, CLOSING);

test.each([
  ['a.html', [], /^<!doctype html>.*<title>Closing a ticket/s],
  ['a.svg', [], /^<svg(?!.*@keyframes).*The client calls it/s],
  ['b.svg', ['--animate'], /^<svg.*@keyframes.*The client calls it/s],
])('it writes %s from a file that has a BOM', (name, flags, shape) => {
  const out = join(folder, name);
  expect(wirewalkReading(`\ufeff${STORY}`, 'render', '-', '--out', out, ...flags).status).toBe(0);
  expect(readFileSync(out, 'utf8')).toMatch(shape);
});

test.each([
  ['{"jsonrpc":"2.0"}', 'old.svg', /not a trace.*wirewalk story/],
  [writeTraceFile(TICKETS), 'old.svg', /no captions/],
  [STORY, 'old.png', /\.html or \.svg/],
  [STORY, 'old.html', /--animate is for an \.svg/],
])('mistake %# is explained, and leaves the earlier output alone', (input, name, message) => {
  const out = join(folder, name);
  writeFileSync(out, 'earlier');
  const { status, stderr } = wirewalkReading(input, 'render', '-', '--out', out, '--animate');
  expect([status, stderr, readFileSync(out, 'utf8')]).toEqual([2, expect.stringMatching(message), 'earlier']);
});

test('check prints a story’s captions, without letting one drive the terminal', () => {
  const story = writeStoryFile(TICKETS, { ...CLOSING, title: 'Closing\u001b[2J\nVerdict: fault' });
  const { stdout } = wirewalkReading(story, 'check', '-');
  expect([stdout.includes('\u001b'), stdout.match(/^Verdict/gm)?.length]).toEqual([false, 1]);
  expect(stdout).toContain('2. The client calls it.');
});

test('a built-in story is animated with its captions', () => {
  expect(wirewalk('run', 'sse-stream', '--format', 'animated-svg').stdout).toMatch(
    /@keyframes.*ordinary GET/s,
  );
});
