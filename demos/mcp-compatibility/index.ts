import type { ClientOptions } from '@/lib/protocol/mcp/client/link';
import { FEATURES, REVISIONS, revisionsOf } from '@/lib/protocol/mcp/revisions';
import { stdioServer } from '@/lib/protocol/mcp/stdio';
import { defineDemo, type KnobsOf } from '@/lib/sim/define-demo';
import type { Knob, World } from '@/lib/sim/demo';
import { unlessExpected } from '@/lib/sim/expected';
import type { CaptionContext } from '@/lib/sim/steps';
import { marksNamed } from '@/lib/trace/history';
import { fits, outcomeOf, select } from '@/lib/trace/select';
import { createFileServer } from '@/mocks/file-server';
import { inPage } from '@/mocks/in-page';
import { MCP_PATH, mcpHandlers, mcpSseHandlers } from '@/mocks/mcp-handlers';
import { Project } from '@/mocks/project';
import { latencyKnob, linkFromKnobs } from '../parts/network/knobs';
import { ENDS, mcpClient, revisionOf, serverSetting, viaStdio } from '../parts/servers/mcp';
import { createSwitch } from '../parts/clients/switch';
import { silentUntilHandshake, spokenBy } from './eras';

const PROBE_MS = 2000;
const ERA_OPTIONS = { legacy: 'Legacy', modern: 'Modern', both: 'Both', picked: 'One version' };

const KNOBS = {
  client: { label: 'Client', options: ERA_OPTIONS, initial: 'picked' },
  server: { label: 'Server', options: { sse: 'SSE', ...ERA_OPTIONS }, initial: 'picked' },
  transport: { label: 'Transport', options: { stdio: 'stdio', http: 'HTTP' }, initial: 'http' },
  manner: {
    label: 'Old stdio server',
    options: { refuses: 'Refuses', silent: 'Stays silent' },
    initial: 'refuses',
  },
  latencyMs: latencyKnob(40),
} satisfies Record<string, Knob>;

/** Every server has the same command or URL, so that the client cannot tell its era from that. */
function startServer(world: World<KnobsOf<typeof KNOBS>>): ClientOptions['via'] {
  const { knobs, network, clock } = world;
  const revisions = spokenBy(knobs.server, revisionOf(world));
  const server = createFileServer(new Project(), { ...serverSetting(world, 'server'), revisions });
  if (knobs.transport === 'http') {
    const handlers = revisions.every((revision) => FEATURES[revision].http === 'sse')
      ? mcpSseHandlers
      : mcpHandlers;
    const host = inPage(handlers(server, MCP_PATH), clock);
    return { http: network.connect(...ENDS, host, linkFromKnobs(world)), url: MCP_PATH };
  }
  const silent = knobs.manner === 'silent' && revisionsOf('modern', revisions).length === 0;
  const program = silent
    ? silentUntilHandshake(stdioServer(server), (method) => world.mark('server', 'ignored', { method }))
    : stdioServer(server);
  return viaStdio(world, ENDS, 'file-server', program);
}

function wasSent({ history, at }: CaptionContext, method: string): boolean {
  return select(history, { method }).some((message) => message.at < at);
}

export default defineDemo({
  id: 'mcp-compatibility',
  version: 1,
  title: 'Old meets new',
  summary: 'Pair an old or new client with an old or new server, and see whether they find a way to talk.',
  lesson: 'transports',
  revisions: REVISIONS,
  simplified:
    '“SSE” speaks only version 2024-11-05, and “One version” speaks only the version chosen under Revision. Real legacy servers have more ways to reject a probe than these.',
  knobs: KNOBS,
  views: [{ type: 'sequence' }, { type: 'inspector' }],
  notes: {
    ignored: { text: 'says nothing', fault: true },
    works: { text: 'works, using {revision}' },
    fails: { text: 'gives up', fault: true },
  },

  start(world) {
    world.cast(
      { id: 'client', name: 'Client', role: 'client' },
      { id: 'server', name: 'Server', role: 'server' },
    );
    const revisions = spokenBy(world.knobs.client, revisionOf(world));
    const client = mcpClient(world, startServer(world), { revisions, probeMs: PROBE_MS });

    /** A client with only the modern era has nothing to fall back to. It probes so as to fail clearly. */
    async function agreeOnRevision(): Promise<string | undefined> {
      if (revisionsOf('legacy', revisions).length > 0) return (await client.connect()).revision;
      await client.request('server/discover', {}, { timeoutMs: PROBE_MS, quiet: true });
      return revisions.at(-1);
    }
    let agreed: string | undefined;
    const calling = createSwitch(world, 'calling', async () => {
      try {
        agreed ??= await agreeOnRevision();
        await client.callTool('git_status');
        world.mark('client', 'works', { revision: agreed });
      } catch (error) {
        unlessExpected(error);
        world.mark('client', 'fails', { reason: (error as Error).message });
      }
    });
    return { calling };
  },

  actions: {
    call: { label: 'Call a tool', tone: 'primary', unless: 'calling', run: ({ calling }) => calling.on() },
  },

  values: {
    /** How the server answered: `result`, `error`, `http` for an HTTP error with no JSON-RPC reply, or `none`. */
    answer({ history, message }) {
      if (!message) return 'none';
      return fits(history, message, { json: { jsonrpc: '2.0' } }) ? outcomeOf(message) : 'http';
    },
    sentProbe: (step) => wasSent(step, 'server/discover'),
    sentHandshake: (step) => wasSent(step, 'initialize'),
    probeIgnored: ({ history, at }) => marksNamed(history, 'ignored', at).length > 0,
  },
});
