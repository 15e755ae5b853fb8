import type { Tool } from '@modelcontextprotocol/server';
import { resultOf, someCall } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { count } from '@/lib/trace/describe';
import type { History } from '@/lib/trace/history';
import { isObject } from '@/lib/protocol/jsonrpc/message';
import type { Challenge } from './challenge';
import { needToolListed, needToolToSay } from './mcp-evidence';
import { call, READ_README, request, REVISION } from './modern-requests';
import { answerOverStdio, askOverStdio } from './stages';

export const relayAToolCall: Challenge = {
  id: 'relay-a-tool-call',
  title: 'Be the host',
  lesson: 'architecture',
  task: 'The user asked “What is my secret project about?”, and the model wants to run `read_file` with the `path` `README.md`. Your app sends the whole question to the server instead, as if the server were a chatbot. Send the tool call that the model asked for, and keep the conversation private.',
  stage: askOverStdio(REVISION),
  boxes: [
    {
      label: 'Your request to the server',
      start: call(1, '"name": "ask", "arguments": {"question": "What is my secret project about?"}'),
      solution: READ_README,
    },
  ],
  goals: [
    {
      text: 'The server returns the README',
      check: (history) => needToolToSay(history, 'read_file', '# Tidepool'),
    },
    {
      text: 'The server never sees the user’s question',
      check({ messages }) {
        const leak = messages.find(({ from, text }) => from === 'client' && /secret project/i.test(text));
        need(!leak, 'Your request contains the question.', leak);
      },
    },
  ],
  hints: [
    'A server doesn’t answer questions. It runs the tool that `name` asks for. You can leave `_meta` as it is.',
    'Set `name` to `"read_file"`, and replace the `arguments` with `{"path": "README.md"}`.',
  ],
  moral:
    'The model chooses a tool, the host calls it, and the server runs it. The server only sees the tool’s name and arguments.',
};

export const listThenCall: Challenge = {
  id: 'list-then-call',
  title: 'Find the right tool and call it',
  lesson: 'mcp-in-action',
  task: 'You want to find every `TODO` in a project, but your request has the wrong names for the method, the tool and its argument. Ask the server which tools it has. Then read its reply, and call the right tool with the right argument.',
  stage: askOverStdio(REVISION),
  boxes: [
    { label: 'Ask for the tools', start: request(1, 'tools', ''), solution: request(1, 'tools/list', '') },
    {
      label: 'Call a tool',
      start: call(2, '"name": "grep", "arguments": {"text": "TODO"}'),
      solution: call(2, '"name": "search_files", "arguments": {"query": "TODO"}'),
    },
  ],
  goals: [
    {
      text: 'The server lists its tools',
      check: (history) => someCall(history, ['tools/list'], (asked) => resultOf(history, asked)),
    },
    {
      text: 'A tool finds the `TODO` comments',
      check: (history) => needToolToSay(history, 'search_files', 'TODO'),
    },
  ],
  hints: [
    'The method that lists tools is `tools/list`. You can leave `_meta` as it is in both requests.',
    'Select the list in the diagram. Each tool has a `name`, a `description`, and an `inputSchema` that names its arguments.',
    'The tool is `search_files`, and its argument is `query`.',
  ],
  moral:
    'You just did the model’s job. It reads the same list to choose a tool, which is how an AI app can use a server that it has never seen before.',
};

function tideTool(history: History): Tool {
  return needToolListed(history, 'get_tide');
}

const toolList = (tool: string): string =>
  `{"jsonrpc": "2.0", "id": 1, "result": {"tools": [${tool}], "resultType": "complete", "ttlMs": 60000, "cacheScope": "public"}}`;

export const describeATool: Challenge = {
  id: 'describe-a-tool',
  title: 'Describe your tool to the model',
  lesson: 'build-a-server',
  task: 'Your server has a tool, `get_tide`, that returns the next high tide at a `harbour`. The model never uses it, because your reply to `tools/list` gives only its name. Say what the tool does, and that it needs a string called `harbour`.',
  stage: answerOverStdio(REVISION, async (client, got) =>
    got(`has ${count((await client.listTools()).length, 'tool')}`),
  ),
  boxes: [
    {
      label: 'Your reply to tools/list',
      start: toolList('{"name": "get_tide", "inputSchema": {"type": "object"}}'),
      solution: toolList(
        '{"name": "get_tide", "description": "Get the time of the next high tide at a harbour.", "inputSchema": {"type": "object", "properties": {"harbour": {"type": "string"}}, "required": ["harbour"]}}',
      ),
    },
  ],
  goals: [
    {
      text: 'The model can read what the tool does',
      check: (history) => need(tideTool(history).description?.trim(), 'The tool has no `description`.'),
    },
    {
      text: 'The tool takes a string called `harbour`',
      check(history) {
        const harbour = tideTool(history).inputSchema.properties?.harbour;
        need(isObject(harbour), 'The schema has no `properties.harbour`.');
        need(harbour.type === 'string', 'The `type` of `harbour` isn’t `"string"`.');
      },
    },
    {
      text: 'The model knows that it can’t leave `harbour` out',
      check: (history) =>
        need(
          tideTool(history).inputSchema.required?.includes('harbour'),
          'The schema doesn’t list `harbour` in `required`.',
        ),
    },
  ],
  hints: [
    'Add a `description` next to the tool’s `name`. Keep the whole reply on one line, because stdio sends one message per line.',
    '`inputSchema` is a JSON Schema. Add `"properties": {"harbour": {"type": "string"}}` to it.',
    'Add `"required": ["harbour"]` next to `properties`.',
  ],
  moral:
    'The model never sees your code. It picks a tool from its name, description and schema. The SDK writes this reply for you, from what you pass to `registerTool`.',
};
