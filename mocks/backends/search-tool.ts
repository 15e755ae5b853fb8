import type { ToolDefinition } from '@/lib/protocol/mcp/server/definitions';

/** A tool named `search`, as so many are, over whatever `lines` gives. */
export function searchTool(description: string, lines: () => string[]): ToolDefinition {
  return {
    name: 'search',
    description,
    inputSchema: {
      type: 'object',
      properties: { query: { type: 'string', minLength: 1 } },
      required: ['query'],
    },
    run({ query }) {
      const found = lines().filter((line) => line.toLowerCase().includes(String(query).toLowerCase()));
      return { content: [{ type: 'text', text: found.join('\n') || 'No matches.' }] };
    },
  };
}
