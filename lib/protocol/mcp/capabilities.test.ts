import { expect, test, vi } from 'vitest';
import { form, needs, sampling, says, tool } from '@/conformance/parts';
import { INFO, request, Rig } from '@/conformance/rig';
import type { OpenTransport } from './client/transport';
import { META } from './modern/wire';
import { McpConnection } from './server/connection';

const FORM = form('Name?', needs({}));
const LINK = {
  method: 'elicitation/create',
  params: { mode: 'url', message: 'Go', url: 'https://a.example' },
};
const sample = (more: object) => ({ ...sampling('Hi'), params: { ...sampling('Hi').params, ...more } });
const WITH_TOOLS = sample({ tools: [] });

test.each([
  [FORM, { elicitation: {} }, undefined],
  [FORM, { elicitation: { url: {} } }, { elicitation: {} }],
  [LINK, { elicitation: {} }, { elicitation: { url: {} } }],
  [LINK, { elicitation: { url: {} } }, undefined],
  [sample({}), { sampling: {} }, undefined],
  [WITH_TOOLS, { sampling: {} }, { sampling: { tools: {} } }],
  [sample({ toolChoice: { mode: 'none' } }), { sampling: {} }, { sampling: { tools: {} } }],
  [WITH_TOOLS, { sampling: { tools: {} } }, undefined],
])('a server asks only for what was declared: case %#', async (question, declared, requiredCapabilities) => {
  const { server } = new Rig();
  server.tools.add(tool('ask', async (_args, context) => says(await context.ask({ question }))));
  const _meta = { [META.version]: '2026-07-28', [META.capabilities]: declared };
  const call = JSON.stringify(request('tools/call', { name: 'ask', _meta }));
  expect(JSON.parse((await new McpConnection(server, () => {}).answer(call)).text)).toMatchObject(
    requiredCapabilities
      ? { error: { code: -32021, data: { requiredCapabilities } } }
      : { result: { inputRequests: { question } } },
  );
});

/** Sends `question` to a client as a request, and gives the responses and how often its application was asked. */
async function putTo(revision: string, question: object) {
  const rig = new Rig();
  const responses: object[] = [];
  const via: OpenTransport = ({ receive }) => ({
    send(text, { message }) {
      if (!message) responses.push(JSON.parse(text));
      if (message?.id === undefined) return;
      if (message.method === 'tools/call') receive(JSON.stringify({ jsonrpc: '2.0', id: 'q', ...question }));
      const result = { protocolVersion: revision, capabilities: {}, serverInfo: INFO };
      receive(JSON.stringify({ jsonrpc: '2.0', id: message.id, result }));
    },
    close() {},
  });
  const handler = vi.fn(() => ({ action: 'decline' }));
  const handlers = { elicitation: handler, sampling: handler };
  await rig.run(rig.client([revision], { via, handlers }).callTool('any'));
  await rig.wait(1);
  return { responses, asked: handler.mock.calls.length };
}

test.each([
  ['a form', FORM, { result: { action: 'decline' } }, 1],
  ['a mode that it did not declare', LINK, { error: { code: -32602 } }, 0],
  ['sampling with tools', WITH_TOOLS, { error: { code: -32602 } }, 0],
])('in a session, a client is sent %s', async (_name, question, response, asked) => {
  expect(await putTo('2025-11-25', question)).toMatchObject({ responses: [response], asked });
});

test.each([
  ['2025-06-18', {}],
  ['2025-11-25', { form: {}, url: {} }],
] as const)('in %s, a client that opens links declares %j', async (revision, elicitation) => {
  const rig = new Rig();
  const handlers = { elicitation: () => ({ action: 'decline' }) };
  await rig.run(rig.client([revision], { handlers, opensLinks: true }).connect());
  expect(JSON.parse(rig.sent[0].text).params.capabilities).toEqual({ elicitation });
});

test.each([FORM, { method: 'ping' }])(
  'a modern client neither acts on $method nor responds',
  async (question) => {
    expect(await putTo('2026-07-28', question)).toEqual({ responses: [], asked: 0 });
  },
);
