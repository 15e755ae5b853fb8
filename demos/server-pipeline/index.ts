import { REVISIONS } from '@/lib/protocol/mcp/revisions';
import { stdioTransport } from '@/lib/protocol/mcp/stdio';
import { defineDemo, type KnobsOf } from '@/lib/sim/define-demo';
import type { Knob } from '@/lib/sim/demo';
import type { Pipeline } from '@/lib/sim/views';
import { marksNamed } from '@/lib/trace/history';
import { mcpClient, PIPE } from '../parts/servers/mcp';
import { moments } from './moments';
import { watchedServer } from './program';
import { damaging, SAMPLES } from './requests';

const STAGES: Pipeline['stages'] = [
  {
    mark: 'start',
    label: 'Start up',
    owner: 'Your code',
    yours: true,
    detail: 'Register tools and resources',
    once: true,
    sees: { title: 'Waiting in the pipe' },
  },
  {
    mark: 'receive',
    label: 'Receive',
    owner: 'Transport',
    detail: 'Read one line from stdin',
    sees: { title: 'So far, it’s only a line of text' },
  },
  {
    mark: 'parse',
    label: 'Parse',
    owner: 'JSON-RPC',
    detail: 'Turn the text into an object',
    sees: { title: 'Now it’s an object', keys: [] },
  },
  {
    mark: 'validate',
    label: 'Validate',
    owner: 'JSON-RPC',
    detail: 'Check that it’s a request',
    sees: { title: 'These keys make it a request', keys: ['jsonrpc', 'id', 'method'] },
  },
  {
    mark: 'route',
    label: 'Route',
    owner: 'MCP',
    detail: 'Find the method’s handler',
    sees: { title: 'The method picks the handler', keys: ['method'] },
  },
  {
    mark: 'handle',
    label: 'Handle',
    owner: 'MCP + your code',
    yours: true,
    detail: 'Check params, do the work',
    sees: { title: 'The handler reads the params', keys: ['params'] },
  },
  {
    mark: 'respond',
    label: 'Respond',
    owner: 'JSON-RPC',
    detail: 'Write the result to stdout',
    sees: { title: 'The reply goes out with the same id', keys: ['id', 'result', 'error'], reply: true },
  },
  {
    mark: 'cleanup',
    label: 'Clean up',
    owner: 'Your code',
    yours: true,
    detail: 'Close what’s open, and exit',
    once: true,
  },
];

const PIPELINE: Pipeline = { type: 'pipeline', actor: 'server', stages: STAGES };

const KNOBS = {
  request: {
    label: 'Request',
    options: {
      'resources/list': 'resources/list',
      'resources/read': 'resources/read',
      'tools/list': 'tools/list',
      'tools/call': 'tools/call',
    },
    initial: 'tools/call',
  },
  failAt: {
    label: 'Fail at',
    options: {
      none: 'None',
      receive: 'Receive',
      parse: 'Parse',
      validate: 'Validate',
      route: 'Route',
      handle: 'Handle',
      respond: 'Respond',
    },
    initial: 'none',
  },
  health: {
    label: 'Process',
    options: { sound: 'Healthy', start: 'Can’t start', cleanup: 'Won’t stop' },
    initial: 'sound',
  },
} satisfies Record<string, Knob>;

export type Knobs = KnobsOf<typeof KNOBS>;

export default defineDemo({
  id: 'server-pipeline',
  version: 1,
  title: 'Inside a server',
  summary: 'Follow one message through a server, stage by stage, and make each stage fail.',
  lesson: 'inside-a-server',
  revisions: REVISIONS,
  simplified:
    'This is slow motion. The server really reports each stage, but we show the reports one at a time and delay the reply to match. The process is simulated, and the stages of a handshake aren’t shown.',
  knobs: KNOBS,
  views: [PIPELINE, { type: 'sequence' }, { type: 'inspector' }],
  panes: {
    // Beside another pane there is room for the stages, but not for the message.
    stages: { ...PIPELINE, stages: STAGES.map((stage) => ({ ...stage, sees: undefined })) },
    pipeline: PIPELINE,
    handlers: { type: 'board', title: 'Handlers', picture: 'handlers', mark: '', empty: '' },
    chat: { type: 'chat', title: 'Chat app', clients: ['client'] },
  },
  notes: {
    start: { text: 'starts up' },
    receive: { text: 'reads a line' },
    parse: { text: 'parses the JSON' },
    validate: { text: 'checks the request' },
    route: { text: 'finds a handler' },
    handle: { text: 'runs the handler' },
    respond: { text: 'writes the reply' },
    cleanup: { text: 'cleans up' },
    fail: { text: '{text}', fault: true },
  },

  start(world) {
    const { knobs, network, clock } = world;
    world.cast(
      { id: 'client', name: 'Client', role: 'client' },
      { id: 'server', name: 'Server', role: 'server' },
    );
    const spawn = network.spawner('client', 'server', 'file-server', watchedServer(world), PIPE);
    return { knobs, client: mcpClient(world, stdioTransport(damaging(spawn, knobs.failAt), clock)) };
  },

  actions: {
    send: {
      label: 'Send',
      tone: 'primary',
      run({ client, knobs: { request, failAt } }) {
        const { params, badParams, misnamed } = SAMPLES[request];
        return client.request(
          failAt === 'route' ? misnamed : request,
          failAt === 'handle' ? badParams : params,
        );
      },
    },
    read: {
      label: 'Call read_file',
      field: { label: 'path', initial: 'MISSING.md' },
      run: ({ client }, path) => client.request('tools/call', { name: 'read_file', arguments: { path } }),
    },
    bare: {
      label: 'Leave out an argument',
      tone: 'fault',
      run: ({ client }) => client.request('tools/call', { name: 'search_files', arguments: {} }),
    },
    stop: { label: 'Close stdin', run: ({ client }) => client.close() },
  },

  moments,
  values: {
    handler: ({ knobs }) => SAMPLES[knobs.request].handler,
    misnamed: ({ knobs }) => SAMPLES[knobs.request].misnamed,
    toolErrorAnswer({ history }) {
      const failed = ['validate', 'route', 'handle'].findIndex((stage) => !marksNamed(history, stage).length);
      return failed < 0 ? 3 : failed;
    },
  },
});
