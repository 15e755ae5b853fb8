// When `run.jsonl` is taken, a recording goes to `run-2.jsonl`, and so on.
import { closeSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { RECORDING_FORMAT } from '@/lib/diagnose/import/recording-format';

const START = Buffer.from(`{"format":"${RECORDING_FORMAT}"`);

export function numbered(path: string, number: number): string {
  const { dir, name, ext } = parse(path);
  return number === 1 ? path : join(dir, `${name}-${number}${ext}`);
}

function isRecording(path: string): boolean {
  const fd = openSync(path, 'r');
  try {
    const start = Buffer.alloc(START.length);
    readSync(fd, start);
    return start.equals(START);
  } finally {
    closeSync(fd);
  }
}

/** Of the recordings that `record --out path` has made, the one that was written to last. */
export function newestRecording(path: string): string | undefined {
  const { dir, name, ext } = parse(path);
  try {
    const numbers = readdirSync(dir || '.').map((file) =>
      file === name + ext ? 1 : file.startsWith(`${name}-`) ? parseInt(file.slice(name.length + 1)) : NaN,
    );
    return [...new Set(numbers)]
      .filter((number) => number > 0)
      .flatMap((number) => {
        const file = numbered(path, number);
        const stats = statSync(file, { throwIfNoEntry: false });
        return stats?.isFile() ? { file, number, written: stats.mtimeMs } : [];
      })
      .sort((a, b) => b.written - a.written || b.number - a.number)
      .find(({ file }) => isRecording(file))?.file;
  } catch {
    // A folder or file that can't be read has no recording that we could use.
    return undefined;
  }
}
