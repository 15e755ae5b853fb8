import type { Clock } from '@/lib/protocol/clock';
import { McpServer, ToolError, type ToolDefinition } from '@/lib/protocol/mcp/server';
import { ProjectError, type Project } from './project';
import { projectTools, type ProjectTool } from './project-tools';

export function fileUri(path: string): string {
  return `file:///project/${path}`;
}

export function asMcpTool(tool: ProjectTool): ToolDefinition {
  return {
    ...tool,
    async run(args, context) {
      try {
        return { content: [{ type: 'text', text: (await tool.run(args, context)).text }] };
      } catch (error) {
        throw error instanceof ProjectError ? new ToolError(error.message) : error;
      }
    },
  };
}

/** The MCP server of the lessons: the project's tools, and its files as resources. */
export function createFileServer(project: Project, clock: Clock): McpServer {
  const server = new McpServer(
    { name: 'wirewalk-files', version: '1.0.0' },
    {
      list: () => project.paths().map((path) => ({ uri: fileUri(path), name: path, mimeType: 'text/plain' })),
      read(uri) {
        const path = project.paths().find((known) => fileUri(known) === uri);
        return path === undefined ? undefined : { uri, mimeType: 'text/plain', text: project.read(path) };
      },
    },
  );
  for (const tool of projectTools(project, clock)) server.addTool(asMcpTool(tool));
  project.watch((path, created) =>
    server.announce(created ? { kind: 'resources' } : { kind: 'resource', uri: fileUri(path) }),
  );
  return server;
}
