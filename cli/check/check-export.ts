import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, openSync, renameSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { CheckedLog } from '@/lib/diagnose/check-log';
import { count } from '@/lib/trace/describe';
import { printable } from '../terminal/printable';
import type { Args } from '../args/read-args';
import { causeOf } from '../terminal/system-error';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Writes a new file. It gets its name only once it is complete, so an interruption leaves no half of it. */
async function writeNewFile(path: string, pieces: string[]): Promise<void> {
  const partial = join(dirname(path), `.wirewalk-${randomUUID()}.partial`);
  function cleanUp(): void {
    if (existsSync(partial)) rmSync(partial);
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
  function interrupt(signal: NodeJS.Signals): void {
    cleanUp();
    process.kill(process.pid, signal);
  }
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    // It is created at once, so that a signal cannot come between the clean-up and its creation.
    closeSync(openSync(partial, 'wx'));
    await writeFile(partial, pieces, { flag: 'r+' });
    // Renaming would replace a file that is there, so the name is claimed first.
    closeSync(openSync(path, 'wx'));
    renameSync(partial, path);
  } finally {
    cleanUp();
  }
}

type ExportFlags = Pick<Args<'check'>['values'], 'export' | 'keep-content'>;

function refuse(path: string, cause: unknown): never {
  throw new Error(`Cannot export to ${path}: ${causeOf(cause)}.`, { cause });
}

/** Throws if it is plain already that the export cannot be made. */
export function checkExportFlags({ export: path, 'keep-content': keepContent }: ExportFlags): void {
  if (path === undefined && keepContent)
    throw new Error('--keep-content applies to an export. Add --export and a file name.');
  if (path !== undefined && existsSync(path)) refuse(path, { code: 'EEXIST' });
}

/** Writes the file that `--export` names, if it names one. `also` are further words to take out. */
export async function exportIfAsked(log: CheckedLog, flags: ExportFlags, also?: string[]): Promise<void> {
  const { export: path, 'keep-content': keepContent } = flags;
  checkExportFlags(flags);
  if (path === undefined) return;
  const { LogExports } = await import('@/lib/diagnose/log-exports');
  const { pieces, redactionCount } = new LogExports(log).file({ keepContent, also });
  await writeNewFile(path, pieces).catch((cause: unknown) => refuse(path, cause));
  const what = keepContent
    ? `with its content kept and ${count(redactionCount, 'secret')} taken out. A secret can be missed, so read it before you share it`
    : 'with its content withheld. It has the findings, the lines that they quote and the structure of the messages';
  console.error(printable(`wirewalk: wrote ${path}, ${what}.`));
}
