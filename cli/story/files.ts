import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import * as z from 'zod';
import { readTraceFile } from '@/lib/trace/read';
import { causeOf } from '../terminal/system-error';
import type { Saved } from './check';

const ANSWERS = z.object({
  opening: z.number().optional(),
  steps: z.array(z.object({ id: z.string(), messages: z.array(z.number()) })),
});

export function readText(path: string): string {
  try {
    return readFileSync(path, 'utf8').replace(/^\uFEFF/, '');
  } catch (cause) {
    throw new Error(`Cannot read ${path}: ${causeOf(cause)}.`, { cause });
  }
}

/** The file that an earlier run wrote. */
export function readSaved(path: string): Saved {
  const advice = 'Run the command without --check to write it.';
  if (!existsSync(path)) throw new Error(`There is no ${path} to compare with. ${advice}`);
  const text = readText(path);
  try {
    const { trace, story } = readTraceFile(text);
    const { data: answers } = ANSWERS.safeParse((trace as { answers?: unknown }).answers);
    if (!story) throw new Error('It is a trace with no story.');
    return { trace, story, answers };
  } catch (cause) {
    throw new Error(`Cannot compare with ${path}. ${(cause as Error).message} ${advice}`, { cause });
  }
}

function cannotWrite(path: string, cause: unknown): Error {
  return new Error(`Cannot write ${path}: ${causeOf(cause)}.`, { cause });
}

/** A story's calls are real, so this finds out first whether the result can be kept. */
export function checkWritable(path: string): void {
  let folder = dirname(resolve(path));
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  try {
    accessSync(`${folder}/.`, constants.W_OK);
    if (existsSync(path) && !/^\s*$|"wirewalk-trace"/.test(readFileSync(path, 'utf8')))
      throw new Error('it exists, and is not a trace. Choose another name for --out, or delete that file');
  } catch (cause) {
    throw cannotWrite(path, cause);
  }
}

/** The old file stays whole until the new one is. */
export function replaceFile(path: string, text: string): void {
  const real = existsSync(path) ? realpathSync(path) : path;
  const partial = join(dirname(real), `.wirewalk-${process.pid}.partial`);
  try {
    mkdirSync(dirname(real), { recursive: true });
    writeFileSync(partial, text);
    renameSync(partial, real);
  } catch (cause) {
    if (existsSync(partial)) rmSync(partial);
    throw cannotWrite(path, cause);
  }
}

/** Keeps the recording of a failed run away from the docs, where it could be published. Returns a sentence that says where. */
export function keepAside(out: string, text: string): string {
  try {
    const path = join(mkdtempSync(join(tmpdir(), 'wirewalk-story-')), basename(out));
    writeFileSync(path, text);
    return `What was recorded is in ${path}`;
  } catch (error) {
    return `What was recorded could not be kept: ${causeOf(error)}.`;
  }
}
