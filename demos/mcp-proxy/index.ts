import { REVISIONS } from '@/lib/protocol/mcp/revisions';
import { defineDemo } from '@/lib/sim/define-demo';
import { arrives } from '@/lib/sim/story/find';
import { marksNamed } from '@/lib/trace/history';
import { outcomeOf, select } from '@/lib/trace/select';
import { indexWithBar } from '../parts/servers/indexing';
import { createOutage } from '../parts/network/outage';
import { firstLineIn } from '../parts/views/first-line';
import { createSwitch } from '../parts/clients/switch';
import { startProxy, TOKENS } from './system';
import { PANES } from './views';

const QUERY = 'harbour';

export default defineDemo({
  id: 'mcp-proxy',
  version: 1,
  title: 'A proxy in front of three servers',
  summary:
    'Make three servers look like one. Route and log their calls, check tokens, and take a server down.',
  lesson: 'proxy',
  revisions: REVISIONS,
  simplified:
    'The GitHub and Slack servers are stand-ins, with made-up data in memory. The proxy handles only tools. Fixed tokens take the place of OAuth, and the time that indexing takes is simulated.',
  knobs: {
    names: {
      label: 'Tool names',
      options: { prefixed: 'Prefixed', bare: 'Unchanged' },
      initial: 'prefixed',
    },
    patienceMs: { label: 'Proxy’s timeout', min: 1500, max: 4000, step: 500, initial: 2000, unit: 'ms' },
    // Slow enough to see, and quick enough for any handshake to fit in the shortest timeout.
    latencyMs: { label: 'Latency', min: 10, max: 100, step: 10, initial: 40, unit: 'ms' },
  },
  views: [PANES.map, PANES.routes, PANES.log, { type: 'inspector' }],
  panes: PANES,
  notes: {
    cancel: { text: 'stops work on #{id}' },
    refusing: { text: 'goes down', fault: true },
    refused: { text: 'refuses the connection', fault: true },
    hanging: { text: 'hangs', fault: true },
    back: { text: 'is back' },
  },

  start(world) {
    world.cast(
      { id: 'client', name: 'Client', role: 'client' },
      { id: 'other', name: 'Client 2', role: 'client' },
      { id: 'proxy', name: 'Proxy', role: 'third', icon: 'proxy' },
      { id: 'github', name: 'GitHub', role: 'server', icon: 'cloud' },
      { id: 'files', name: 'Files', role: 'server', icon: 'files' },
      { id: 'slack', name: 'Slack', role: 'server', icon: 'chat' },
    );
    world.mark('client', 'secret', { label: 'Client’s token', text: TOKENS.proxy });
    world.mark('proxy', 'secret', { label: 'Proxy’s GitHub token', text: TOKENS.github });
    world.mark('proxy', 'secret', { label: 'Proxy’s Slack token', text: TOKENS.slack });
    world.mark('client', 'secret', { label: 'The search word', text: QUERY });

    const outage = createOutage(world, 'slack');
    const clientOfProxy = startProxy(world, outage);
    const auth = { token: TOKENS.proxy };
    const client = clientOfProxy('client', () => auth.token);
    const other = clientOfProxy('other', () => TOKENS.proxy);
    const toolName = (backend: string, tool: string): string =>
      world.knobs.names === 'prefixed' ? `${backend}.${tool}` : tool;

    const indexing = createSwitch(world, 'indexing', (signal) =>
      indexWithBar(world, client, signal, toolName('files', 'index_files')),
    );
    const otherIndexing = createSwitch(world, 'otherIndexing', (signal) => {
      world.setState({ twoClients: true });
      return other.callTool(toolName('files', 'index_files'), {}, { signal, onProgress() {} });
    });
    return { world, outage, auth, client, toolName, indexing, otherIndexing };
  },

  actions: {
    list: { label: 'List tools', tone: 'primary', run: ({ client }) => client.listTools() },
    issues: {
      label: 'Search GitHub',
      run: ({ client, toolName }) => client.callTool(toolName('github', 'search'), { query: QUERY }),
    },
    chat: {
      label: 'Search Slack',
      run: ({ client, toolName }) => client.callTool(toolName('slack', 'search'), { query: QUERY }),
    },
    index: { label: 'Index files', unless: 'indexing', run: ({ indexing }) => indexing.on() },
    cancel: { label: 'Cancel', when: 'indexing', run: ({ indexing }) => indexing.off() },
    other: {
      label: 'Index as client 2',
      unless: 'otherIndexing',
      run: ({ otherIndexing }) => otherIndexing.on(),
    },
    wrongToken: {
      label: 'Wrong token',
      tone: 'fault',
      toggle: 'wrongToken',
      set({ world, auth }, wrongToken) {
        auth.token = wrongToken ? 'demo-wrong' : TOKENS.proxy;
        world.setState({ wrongToken });
      },
    },
    refuse: {
      label: 'Slack refuses',
      tone: 'fault',
      toggle: 'refusing',
      set: ({ outage }, on) => outage.set('refusing', on),
    },
    hang: {
      label: 'Slack hangs',
      tone: 'fault',
      toggle: 'hanging',
      set: ({ outage }, on) => outage.set('hanging', on),
    },
    call: {
      label: 'Call by name',
      field: { label: 'tool', initial: 'files.git_status' },
      run: ({ client }, name) => client.callTool(name, {}),
    },
  },

  moments: {
    /** The proxy's cancellation reaches the file server, and there is still work to stop. */
    workStops: () => (history, afterMs, endMs) =>
      marksNamed(history, 'cancel').some(({ actor, at }) => actor === 'files' && at > afterMs)
        ? arrives({ to: 'files', anyOf: [{ part: 'close' }, { method: 'notifications/cancelled' }] })(
            history,
            afterMs,
            endMs,
          )
        : undefined,
  },

  values: {
    firstLine: firstLineIn,
    hangingAnswer({ history }) {
      const [reply] = select(history, { to: 'client', replyTo: 'tools/list' });
      if (!reply || marksNamed(history, 'back', reply.endAt).length > 0) return 0;
      if (outcomeOf(reply) === 'error') return 1;
      return marksNamed(history, 'log', reply.endAt).some(({ data }) => data?.outcome === 'timed out')
        ? 3
        : 2;
    },
  },
});
