import { cpSync, lstatSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { formatBytes } from '@/lib/trace/units';
import { files } from '@/package.json';
import { wirewalk } from '@/test/command';
import type { Row } from './row';

export const INSTALLED_BUDGET_BYTES = 40_000_000;
export const EXPORT_BUDGET_BYTES = 1_500_000;
const BLOCK_BYTES = 4096;

/** As `du` counts on most systems: each file and folder takes whole blocks. */
export function bytesOnDisk(folder: string): number {
  return ['.', ...readdirSync(folder, { recursive: true, encoding: 'utf8' })]
    .map((path) => Math.max(1, Math.ceil(lstatSync(join(folder, path)).size / BLOCK_BYTES)) * BLOCK_BYTES)
    .reduce((total, bytes) => total + bytes);
}

/** Copies what `package.json` lists, as an install would. `npm run installs` measures real installs, which take minutes. */
export function copyPackage(to: string): void {
  const listed = files.flatMap((pattern) =>
    pattern.endsWith('*')
      ? readdirSync(dirname(pattern))
          .filter((name) => name.startsWith(basename(pattern).slice(0, -1)))
          .map((name) => join(dirname(pattern), name))
      : pattern,
  );
  for (const path of ['package.json', 'README.md', 'LICENSE', ...listed])
    cpSync(path, join(to, path), { recursive: true });
}

function measure(work: string, write: (folder: string) => void, budget?: number): Row {
  const folder = mkdtempSync(join(tmpdir(), 'wirewalk-'));
  try {
    write(folder);
    const bytes = bytesOnDisk(folder);
    const target = budget ? { text: formatBytes(budget), met: bytes <= budget } : undefined;
    return { work, ours: formatBytes(bytes), peer: 'none', ratio: '', target };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const exporting =
  (...flags: string[]) =>
  (folder: string): void => {
    const { status, stderr } = wirewalk('export', folder, ...flags);
    if (status !== 0) throw new Error(stderr);
  };

export async function benchDisk(): Promise<Row[]> {
  return [
    measure('Installed, on disk', copyPackage, INSTALLED_BUDGET_BYTES),
    measure('Export for traces, on disk', exporting('--demos', 'none'), EXPORT_BUDGET_BYTES),
    measure('Export of mcp-session, on disk', exporting('--demos', 'mcp-session')),
    measure('Export of the whole site, on disk', exporting()),
  ];
}
