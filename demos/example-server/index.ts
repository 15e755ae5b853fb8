import { sleep } from '@/lib/protocol/clock';
import type { Revision } from '@/lib/protocol/mcp/revisions';
import { defineDemo } from '@/lib/sim/define-demo';
import { outcomeOf, select } from '@/lib/trace/select';
import { latencyKnob } from '../parts/network/knobs';
import { PIPE, revisionOf } from '../parts/servers/mcp';
import type { PipeVisit, Recorded } from './recorded';
import recordingJson from './recording.json' with { type: 'json' };
import { createHttpReplay, type HttpReplay } from './replay-http';
import { recordedProgram, replayVisit } from './replay-pipe';

const recording = recordingJson as unknown as Partial<Record<Revision, Recorded>>;

interface Replay {
  recorded: Recorded;
  http: HttpReplay;
  stdio(visit: PipeVisit): Promise<void>;
  /** Settles when everything that has been queued has played. */
  queue: Promise<void>;
}

/** The parts of the recording were made one at a time, so each action waits for the one before it. */
function queued(play: (replay: Replay) => Promise<void>): (replay: Replay) => Promise<void> {
  return (replay) => (replay.queue = replay.queue.then(() => play(replay)));
}

export default defineDemo({
  id: 'example-server',
  version: 1,
  title: 'A server on the official SDK',
  summary:
    'Watch the messages of a real server that you can build yourself, first on your own computer and then over HTTP.',
  lesson: 'build-a-server',
  revisions: Object.keys(recording) as Revision[],
  simplified:
    'This is a replay. We ran the servers in examples/ with the official client, and recorded what both sides sent. There was no model: a script chose the calls. The times are simulated. If you edit a message and resend it, the replay will tell you that it has no answer.',
  knobs: { latencyMs: latencyKnob(40) },
  views: [{ type: 'sequence' }, { type: 'inspector' }],
  panes: {
    chat: { type: 'chat', title: 'Chat app', clients: ['client'] },
    tool: {
      type: 'board',
      title: 'Your tool',
      mark: 'tool',
      empty: 'The app hasn’t listed the tools yet.',
      picture: 'tool-form',
    },
  },
  notes: {
    unrecorded: { text: 'the replay has no answer to this', fault: true },
    unreachable: { text: 'can’t be reached: {failure}', fault: true },
    broken: { text: '{failure}, no result', fault: true },
  },

  start(world): Replay {
    const recorded = recording[revisionOf(world)] as Recorded;
    world.cast(
      { id: 'client', name: 'App', role: 'client' },
      { id: 'server', name: 'Your server', role: 'server' },
    );
    const http = createHttpReplay(world, recorded.remote);

    function stdio(pipe: PipeVisit): Promise<void> {
      const program = recordedProgram(pipe, () => world.mark('server', 'unrecorded'));
      const spawn = world.network.spawner('client', 'server', pipe.command, program, PIPE);
      return replayVisit(pipe, spawn, sleep(world.clock, 3 * PIPE.latencyMs));
    }
    return { recorded, http, stdio, queue: Promise.resolve() };
  },

  actions: {
    local: {
      label: 'Call over stdio',
      tone: 'primary',
      run: queued(({ stdio, recorded }) => stdio(recorded.local)),
    },
    badUnit: {
      label: 'Ask for furlongs',
      tone: 'fault',
      run: queued(({ stdio, recorded }) => stdio(recorded.badUnit)),
    },
    unknownTool: {
      label: 'Call an unknown tool',
      tone: 'fault',
      run: queued(({ stdio, recorded }) => stdio(recorded.unknownTool)),
    },
    remote: {
      label: 'Call over HTTP',
      tone: 'primary',
      run: queued(({ http, recorded: { remote } }) => http.send([...remote.opening, ...remote.work])),
    },
    health: { label: 'Check health', run: queued(({ http }) => http.checkHealth()) },
    foreignOrigin: {
      label: 'Call from another site',
      tone: 'fault',
      run: queued(({ http, recorded }) => http.send(recorded.remote.foreignOrigin)),
    },
    foreignHost: {
      label: 'Call by another name',
      tone: 'fault',
      run: queued(({ http, recorded }) => http.send(recorded.remote.foreignHost)),
    },
    terminate: {
      label: 'Send SIGTERM during a call',
      run: queued(({ http, recorded }) => http.interrupt(recorded.remote.terminate)),
    },
    kill: {
      label: 'Send SIGKILL during a call',
      tone: 'fault',
      run: queued(({ http, recorded }) => http.interrupt(recorded.remote.kill)),
    },
  },

  values: {
    badUnitAnswer({ history }) {
      const [reply] = select(history, { replyTo: 'tools/call' });
      if (!reply) return 1;
      return outcomeOf(reply) === 'result' ? 0 : 2;
    },
    terminateAnswer({ history }) {
      const last = select(history, { to: 'client' }).at(-1);
      const outcome = last && outcomeOf(last);
      return outcome === 'result' ? 2 : outcome === 'error' ? 1 : 0;
    },
  },
});
