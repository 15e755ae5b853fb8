// The package holds the site with most files gzipped, which takes less than half the room on disk.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { filesIn } from './files-in.mjs';

/**
 * The files that are stored as `<name>.gz`, with the type that each is served as.
 * @type {Record<string, string | undefined>}
 */
export const GZIPPED_TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.data': 'application/octet-stream',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
  '.wasm': 'application/wasm',
};

export function packSite(from, to) {
  rmSync(to, { recursive: true, force: true });
  for (const file of filesIn(from)) {
    const bytes = readFileSync(join(from, file));
    // The command imports Postgres's script from where it lies.
    const gzipped = GZIPPED_TYPES[extname(file)] && file !== 'pglite/index.js';
    mkdirSync(dirname(join(to, file)), { recursive: true });
    writeFileSync(join(to, gzipped ? `${file}.gz` : file), gzipped ? gzipSync(bytes) : bytes);
  }
}
