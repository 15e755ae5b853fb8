import type { CallToolResult, Tool } from '@modelcontextprotocol/server';
import { ToolError, type ToolDefinition } from '@/lib/protocol/mcp/server/definitions';
import type { Project } from '../project';

export const TAKES_PATH: Tool['inputSchema'] = {
  type: 'object',
  properties: { path: { type: 'string' } },
  required: ['path'],
};

export function saying(text: string): CallToolResult {
  return { content: [{ type: 'text', text }] };
}

/** Fails in words that a model can act on. */
export function textAt(project: Project, path: string): string {
  if (project.paths().includes(path)) return project.read(path);
  const near = project.paths().find((known) => known.toLowerCase().includes(path.toLowerCase()));
  throw new ToolError(`No such file: ${path}.${near ? ` Did you mean ${near}?` : ''}`);
}

export function readFile(project: Project): ToolDefinition {
  return {
    name: 'read_file',
    description: 'Read one file.',
    inputSchema: TAKES_PATH,
    run: ({ path }) => saying(textAt(project, path as string)),
  };
}

export function searchFiles(project: Project): ToolDefinition {
  return {
    name: 'search_files',
    description: 'Find the files that contain a text.',
    inputSchema: {
      type: 'object',
      properties: { query: { type: 'string', minLength: 1 } },
      required: ['query'],
    },
    outputSchema: {
      type: 'object',
      properties: { paths: { type: 'array', items: { type: 'string' } } },
      required: ['paths'],
    },
    run({ query }) {
      const found = { paths: [...new Set(project.search(query as string).map(({ path }) => path))] };
      return { ...saying(JSON.stringify(found)), structuredContent: found };
    },
  };
}
