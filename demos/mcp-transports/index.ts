import { sleep } from '@/lib/protocol/clock';
import { RequestFailure } from '@/lib/protocol/jsonrpc/requester';
import type { ClientOptions } from '@/lib/protocol/mcp/client/link';
import { REVISIONS } from '@/lib/protocol/mcp/revisions';
import { stdioServer, stdioTransport } from '@/lib/protocol/mcp/stdio';
import { defineDemo, type KnobsOf } from '@/lib/sim/define-demo';
import type { Knob, World } from '@/lib/sim/demo';
import { marksNamed } from '@/lib/trace/history';
import { select } from '@/lib/trace/select';
import { createFileServer } from '@/mocks/file-server';
import { Project } from '@/mocks/project';
import { indexWithBar } from '../parts/servers/indexing';
import { latencyKnob } from '../parts/network/knobs';
import { ENDS, mcpClient, PIPE, serverSetting, viaHttp, viaWebSocket } from '../parts/servers/mcp';
import { createSwitch } from '../parts/clients/switch';
import { TRANSPORT_KNOB, wire } from '../parts/network/wire';
import { brokeMidJob, moments } from './moments';
import { withLog, withReadMarks, type Log } from './pipes';

const SEARCH_TIMEOUT_MS = 2000;
const RETRY_AFTER_MS = 300;
const CHUNK_CHARS = { whole: undefined, large: 100, small: 40 };

const KNOBS = {
  transport: TRANSPORT_KNOB,
  chunks: {
    label: 'Pipe chunks',
    options: { whole: 'Whole', large: 'Large', small: 'Small' },
    initial: 'whole',
  },
  latencyMs: latencyKnob(40),
} satisfies Record<string, Knob>;

/** All that differs between transports. The server and the client are the same on each. */
function chooseTransport(
  world: World<KnobsOf<typeof KNOBS>>,
  log: () => Log | undefined,
): ClientOptions['via'] {
  const { transport, chunks } = world.knobs;
  const server = createFileServer(new Project(), serverSetting(world, 'server'));
  if (transport === 'http') return viaHttp(world, ENDS, server);
  if (transport === 'websocket') return viaWebSocket(world, ENDS, server);
  const pipe = { ...PIPE, chunkChars: CHUNK_CHARS[chunks] };
  const spawn = world.network.spawner(...ENDS, 'wirewalk stdio', withLog(stdioServer(server), log), pipe);
  return stdioTransport(withReadMarks(world, spawn), world.clock);
}

export default defineDemo({
  id: 'mcp-transports',
  version: 2,
  title: 'One call, sent five ways',
  summary: 'Send the same call over stdio, three kinds of HTTP and a WebSocket, and then break each one.',
  lesson: 'transports',
  revisions: REVISIONS,
  simplified:
    'Pipes are slowed down, and we chose the chunk sizes. The envelopes show only the main headers and the start of the JSON. Chunks and logs apply only to stdio. WebSocket masking is left out, and a broken connection is noticed at once.',
  knobs: KNOBS,
  views: [{ type: 'sequence' }, { type: 'inspector' }],
  panes: {
    envelopes: { type: 'board', title: 'Envelopes', picture: 'envelopes', moving: true, mark: '', empty: '' },
    reads: {
      type: 'board',
      title: 'Read from stdout',
      picture: 'pipe-chunks',
      mark: 'read',
      empty: 'No newline has arrived yet',
    },
    chat: { type: 'chat', title: 'Chat app', clients: ['client'] },
  },
  notes: {
    cancel: { text: 'stops work on #{id}' },
    skipped: { text: 'skips a line that is not JSON', fault: true },
    timeout: { text: 'the call times out', fault: true },
  },

  start(world) {
    world.cast(
      { id: 'client', name: 'Client', role: 'client' },
      { id: 'server', name: 'File server', role: 'server' },
    );
    let log: Log | undefined;
    const client = mcpClient(
      world,
      chooseTransport(world, () => log),
      { onUnreadable: (text) => world.mark('client', 'skipped', { text }) },
    );

    async function search(where?: Log): Promise<void> {
      log = where;
      try {
        await client.callTool('search_files', { query: 'TODO' }, { timeoutMs: SEARCH_TIMEOUT_MS });
        world.mark('client', 'answered');
      } catch (error) {
        if (!(error instanceof RequestFailure && error.kind === 'timeout')) throw error;
        world.mark('client', 'timeout');
      }
    }

    /** Whether the job got its result. */
    function index(signal: AbortSignal): Promise<boolean> {
      log = undefined;
      return indexWithBar(world, client, signal);
    }
    // The transport resumes a stream where it can. Otherwise the application retries, as indexing is safe to repeat.
    const indexing = createSwitch(world, 'indexing', async (signal) => {
      while (!(await index(signal))) await sleep(world.clock, RETRY_AFTER_MS, signal);
    });
    return { world, client, search, indexing };
  },

  actions: {
    call: { label: 'Call a tool', tone: 'primary', run: ({ search }) => search() },
    index: { label: 'Start a long job', unless: 'indexing', run: ({ indexing }) => indexing.on() },
    cut: { label: 'Break the stream', tone: 'fault', run: ({ world }) => world.network.cut() },
    end: {
      label: 'End',
      run({ client, indexing }) {
        indexing.off();
        return client.close();
      },
    },
    stderr: { label: 'Log to stderr', run: ({ search }) => search('stderr') },
    line: { label: 'Log to stdout', tone: 'fault', run: ({ search }) => search('line') },
    glued: { label: 'Log with no newline', tone: 'fault', run: ({ search }) => search('glued') },
  },

  moments,
  values: {
    searchTimeoutMs: () => SEARCH_TIMEOUT_MS,
    wire,
    /** How many chunks of stdout were written together with this step's. */
    chunkCount: ({ history, message }) =>
      select(history, { stream: 'stdout' }).filter(({ at }) => at === message?.at).length,
    brokeMidJob: ({ history }) => brokeMidJob(history),
    answered: ({ history }) => marksNamed(history, 'answered').length > 0,
    indexCalls: ({ history }) => select(history, { name: 'index_files' }).length,
    pollutionAnswer({ history }) {
      if (marksNamed(history, 'timeout').length > 0) return 2;
      return marksNamed(history, 'answered').length === select(history, { name: 'search_files' }).length
        ? 0
        : 1;
    },
  },
});
