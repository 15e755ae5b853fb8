import type { CallToolResult, Tool } from '@modelcontextprotocol/server';
import { ToolError, type ToolDefinition } from '@/lib/protocol/mcp/server/definitions';
import { McpServer } from '@/lib/protocol/mcp/server/server';
import { asMcpTool, type ServerSetting } from '../file-server';
import { Project } from '../project';
import { projectTools } from '../project-tools';

// Three servers with one tool each, for a host to choose among.

const WEEK = new Map([
  ['monday', '09:30 Planning'],
  ['tuesday', 'No meetings.'],
  ['wednesday', '11:00 Harbour visit'],
  ['thursday', 'No meetings.'],
  ['friday', '14:00 Salary review'],
]);

function takes(name: string): Tool['inputSchema'] {
  return { type: 'object', properties: { [name]: { type: 'string' } }, required: [name] };
}

function says(text: string): CallToolResult {
  return { content: [{ type: 'text', text }] };
}

function serve(name: string, setting: ServerSetting, ...tools: ToolDefinition[]): McpServer {
  const server = new McpServer({ info: { name, version: '1.0.0' }, offers: ['tools'], ...setting });
  server.tools.add(...tools);
  return server;
}

export function createSearchServer(setting: ServerSetting): McpServer {
  const tools = projectTools(new Project(), setting.clock).filter(({ name }) => name === 'search_files');
  return serve('files', setting, ...tools.map(asMcpTool));
}

export function createCalendarServer(setting: ServerSetting): McpServer {
  return serve('calendar', setting, {
    name: 'list_meetings',
    description: 'List the meetings in the calendar on a weekday.',
    inputSchema: takes('day'),
    run({ day }) {
      const meetings = WEEK.get(String(day).toLowerCase());
      if (!meetings) throw new ToolError('Give a day from Monday to Friday.');
      return says(meetings);
    },
  });
}

export function createTrackerServer(setting: ServerSetting): McpServer {
  const issues: string[] = [];
  return serve('tracker', setting, {
    name: 'open_issue',
    description: 'Open an issue in the public tracker.',
    inputSchema: takes('title'),
    run: ({ title }) => says(`Opened issue ${issues.push(String(title))}.`),
  });
}
