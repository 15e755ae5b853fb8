import type { Files } from './lab';

/** What lab code can import besides its own files, and the script that holds each. Both SDKs need Zod, so it comes first. */
export const LIBRARIES = {
  zod: 'zod',
  '@modelcontextprotocol/server': 'mcp-server',
  '@modelcontextprotocol/client': 'mcp-client',
} as const;

export type LibraryName = keyof typeof LIBRARIES;

export const LIBRARY_NAMES = Object.keys(LIBRARIES) as LibraryName[];

/** The libraries that the code may import. They are large, so a page fetches only these. */
export function librariesFor(files: Files): LibraryName[] {
  const texts = Object.values(files);
  const named = LIBRARY_NAMES.filter((name) => texts.some((text) => text.includes(name)));
  return named.length > 0 ? [...new Set<LibraryName>(['zod', ...named])] : [];
}
