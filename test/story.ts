import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { describe } from '@/lib/trace/describe';
import { readHistory } from '@/lib/trace/history';
import { readTraceFile } from '@/lib/trace/read';
import { COMMAND } from './command';

// Runs `wirewalk story` in a folder of its own.

export const TICKETS = ['--', process.execPath, 'test/ticket-server.mjs'];

export function readFigure(path: string) {
  const { trace, story } = readTraceFile(readFileSync(path, 'utf8'));
  const { messages } = readHistory(trace);
  const steps = (story?.steps ?? []).map((step) => {
    const message = messages.find(({ id }) => id === step.message);
    if (!message) throw new Error(`The step ${step.id} has no message.`);
    return { ...step, message, label: describe(message).label.replace(/ #\d+$/, '') };
  });
  return { trace, story, messages, steps };
}

export function storyOf(yaml: string) {
  const folder = mkdtempSync(join(tmpdir(), 'story-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [file, out] = [join(folder, 'story.yaml'), join(folder, 'public', 'story.json')];
  writeFileSync(file, yaml);
  function start(...args: string[]) {
    const child = spawn(process.execPath, [COMMAND, 'story', file, '--out', out, ...args], {
      env: { ...process.env, TMPDIR: folder },
    });
    const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]).then(
      ([stdout, stderr, [status]]) => ({
        status,
        stdout,
        stderr,
        kept: /recorded is in (.*)/.exec(stderr)?.[1] ?? '',
      }),
    );
    return { child, ended };
  }
  return {
    folder,
    file,
    out,
    start,
    run: (...args: string[]) => start(...args).ended,
    written: () => readFileSync(out, 'utf8'),
    figure: () => readFigure(out),
  };
}
