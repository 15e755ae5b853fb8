// In the command, this stands in for `servers/postgres/load-pglite.ts`.
import { pathToFileURL } from 'node:url';
import type { PGlite } from '@electric-sql/pglite';
import { findSite, readSiteFile } from './built-site';

const read = (file: string): Uint8Array<ArrayBuffer> => new Uint8Array(readSiteFile(`pglite/${file}`));

/** Starts Postgres from the site's copy, so that the package needs no second one. */
export async function loadPglite(): Promise<PGlite> {
  const { href } = pathToFileURL(`${findSite()}pglite/index.js`);
  return ((await import(href)) as { PGlite: typeof PGlite }).PGlite.create({
    pgliteWasmModule: await WebAssembly.compile(read('pglite.wasm')),
    initdbWasmModule: await WebAssembly.compile(read('initdb.wasm')),
    fsBundle: new Blob([read('pglite.data')]),
  });
}
