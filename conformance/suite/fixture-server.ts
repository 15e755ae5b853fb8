import type { ContentBlock, GetPromptResult } from '@modelcontextprotocol/server';
import { sleep } from '@/lib/protocol/clock';
import { ToolError, type PromptDefinition, type ToolDefinition } from '@/lib/protocol/mcp/server/definitions';
import { McpServer } from '@/lib/protocol/mcp/server/server';
import { TasksServer } from '@/lib/protocol/mcp/tasks/server';
import { realClock, secureId } from '@/mocks/real-world';
import { form, needs, says, STRING, text, tool } from '../parts';
import { ASKING_TOOLS } from './asking-tools';
import { taskTools } from './task-tools';

// What the suite expects to find on a server, under the names that it prescribes.

const STEP_MS = 50;
/** One grey pixel. */
const PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==';
/** A header, and no samples. */
const WAV = 'UklGRiQAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQAAAAA=';
const IMAGE: ContentBlock = { type: 'image', mimeType: 'image/png', data: PNG };

/** The keywords that must reach a client untouched. */
const RICH_SCHEMA = {
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  type: 'object' as const,
  $defs: { address: { $anchor: 'addressDef', ...needs({ line: STRING }) } },
  properties: { address: { $ref: '#/$defs/address' }, locker: STRING, code: STRING },
  allOf: [{ anyOf: [{ required: ['address'] }, { required: ['locker'] }] }],
  if: { required: ['locker'] },
  then: { required: ['code'] },
  else: { not: { required: ['code'] } },
  additionalProperties: false,
};

function embedded(uri: string): ContentBlock {
  return { type: 'resource', resource: { uri, mimeType: 'text/plain', text: 'Embedded.' } };
}

function gives(name: string, ...content: ContentBlock[]): ToolDefinition {
  return tool(name, () => ({ content }));
}

function inThreeSteps(name: string): ToolDefinition {
  return tool(name, async (_args, context) => {
    for (const progress of [0, 50, 100]) {
      context.report({ progress, total: 100 });
      context.log('info', `At ${progress}%.`);
      await sleep(realClock, STEP_MS, context.signal);
    }
    return says('Done.');
  });
}

function prompt(
  name: string,
  argumentNames: string[],
  blocks: (...call: Parameters<PromptDefinition['get']>) => ContentBlock[] | Promise<ContentBlock[]>,
): PromptDefinition {
  return {
    name,
    description: `The fixture ${name}.`,
    arguments: argumentNames.map((argument) => ({ name: argument, required: true })),
    complete: () => ['parsley', 'sage'],
    get: async (...call): Promise<GetPromptResult> => ({
      messages: (await blocks(...call)).map((content) => ({ role: 'user', content })),
    }),
  };
}

export function createFixtureServer(): McpServer {
  const tasks = new TasksServer({ epochMs: performance.timeOrigin, ttlMs: 600_000, pollIntervalMs: 200 });
  const server = new McpServer({
    extensions: [tasks],
    info: { name: 'wirewalk-fixture', version: '1.0.0' },
    offers: ['tools', 'resources', 'prompts', 'completions', 'logging'],
    clock: realClock,
    newId: secureId,
  });
  const announces = (name: string, kind: 'tools' | 'prompts'): ToolDefinition =>
    tool(name, () => {
      server.announce({ kind });
      return says('Announced.');
    });

  server.tools.add(
    gives('test_simple_text', text('Some text.')),
    gives('test_image_content', IMAGE),
    gives('test_audio_content', { type: 'audio', mimeType: 'audio/wav', data: WAV }),
    gives('test_embedded_resource', embedded('test://embedded-resource')),
    gives(
      'test_multiple_content_types',
      text('Three kinds.'),
      IMAGE,
      embedded('test://mixed-content-resource'),
    ),
    ...['test_tool_with_logging', 'test_logging_tool', 'test_tool_with_progress', 'test_reconnection'].map(
      inThreeSteps,
    ),
    tool('test_error_handling', () => Promise.reject(new ToolError('It always fails.'))),
    announces('test_trigger_tool_change', 'tools'),
    announces('test_trigger_prompt_change', 'prompts'),
    tool('json_schema_2020_12_tool', says, RICH_SCHEMA),
    tool('test_mirrored_argument', says, needs({ region: { ...STRING, 'x-mcp-header': 'Region' } })),
    ...ASKING_TOOLS,
    ...taskTools(tasks, realClock),
  );
  server.prompts.add(
    prompt('test_simple_prompt', [], () => [text('A prompt.')]),
    prompt('test_prompt_with_arguments', ['arg1', 'arg2'], (args) => [text(JSON.stringify(args))]),
    prompt('test_prompt_with_embedded_resource', ['resourceUri'], ({ resourceUri = '' }) => [
      embedded(resourceUri),
      text('Read it.'),
    ]),
    prompt('test_prompt_with_image', [], () => [IMAGE, text('Look at it.')]),
    prompt('test_input_required_result_prompt', [], async (_args, context) => [
      text(
        JSON.stringify(await context.ask({ user_context: form('About what?', needs({ context: STRING })) })),
      ),
    ]),
  );
  for (const [name, mimeType, contents] of [
    ['static-text', 'text/plain', { text: 'Some text.' }],
    ['static-binary', 'image/png', { blob: PNG }],
    ['watched-resource', 'text/plain', { text: 'Watched.' }],
  ] as const)
    server.resources.add({
      uri: `test://${name}`,
      name,
      description: `The fixture ${name}.`,
      mimeType,
      read: () => contents,
    });
  server.templates.add({
    uriTemplate: 'test://template/{id}/data',
    name: 'by-id',
    mimeType: 'application/json',
    read: (variables) => ({ text: JSON.stringify(variables) }),
  });
  return server;
}
