import type { Files } from './lab';

/** What lab code can import besides its own files, and the script that holds each. Both SDKs need Zod, so it comes first. */
export const LIBRARIES = {
  zod: 'zod',
  '@modelcontextprotocol/server': 'mcp-server',
  '@modelcontextprotocol/client': 'mcp-client',
} as const;

export type LibraryName = keyof typeof LIBRARIES;

export const LIBRARY_NAMES = Object.keys(LIBRARIES) as LibraryName[];

/**
 * Other entry points of a library. Each must share its classes with the library, so it is part of the same script,
 * which exports it under its whole name.
 */
export const SUBPATHS = new Map<string, LibraryName>([
  ['@modelcontextprotocol/server/ext/tasks', '@modelcontextprotocol/server'],
]);

/** The libraries that the code may import. They are large, so a page fetches only these. */
export function librariesFor(files: Files): LibraryName[] {
  const texts = Object.values(files);
  const named = LIBRARY_NAMES.filter((name) => texts.some((text) => text.includes(name)));
  return named.length > 0 ? [...new Set<LibraryName>(['zod', ...named])] : [];
}
