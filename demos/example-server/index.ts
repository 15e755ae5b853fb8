import { sleep } from '@/lib/protocol/clock';
import type { Revision } from '@/lib/protocol/mcp/revisions';
import type { Demo } from '@/lib/sim/demo';
import { latencyKnob } from '../parts/knobs';
import { PIPE, revisionOf } from '../parts/mcp';
import type { PipeVisit, Recorded } from './recorded';
import recordingJson from './recording.json' with { type: 'json' };
import { createHttpReplay } from './replay-http';
import { recordedProgram, replayVisit } from './replay-pipe';
import { stories } from './stories';

const recording = recordingJson as unknown as Partial<Record<Revision, Recorded>>;

export const exampleServer: Demo = {
  id: 'example-server',
  version: 1,
  title: 'A server on the official SDK',
  summary: 'The recorded traffic of two real servers, one on stdio and one on HTTP.',
  lesson: 'build-a-server',
  revisions: Object.keys(recording) as Revision[],
  simplified:
    'A replay: the messages were recorded from the servers in examples/ and the official client. Times are modelled, and whatever was not recorded is refused.',
  knobs: { latencyMs: latencyKnob(40) },
  actions: {
    local: { label: 'Call over stdio', tone: 'primary' },
    badUnit: { label: 'Ask for furlongs', tone: 'fault' },
    unknownTool: { label: 'Call an unknown tool', tone: 'fault' },
    remote: { label: 'Call over HTTP', tone: 'primary' },
    health: { label: 'Check health' },
    foreignOrigin: { label: 'Send a foreign Origin', tone: 'fault' },
    foreignHost: { label: 'Send a foreign Host', tone: 'fault' },
    terminate: { label: 'SIGTERM in mid-call' },
    kill: { label: 'SIGKILL in mid-call', tone: 'fault' },
  },
  views: [{ type: 'sequence' }, { type: 'inspector' }],
  notes: {
    unrecorded: { text: 'not recorded: the replay refuses', fault: true },
    unreachable: { text: '{failure}', fault: true },
    broken: { text: '{failure}, no result', fault: true },
  },
  stories,

  start(world) {
    const recorded = recording[revisionOf(world)] as Recorded;
    const { remote } = recorded;
    world.cast(
      { id: 'client', name: 'Client', role: 'client' },
      { id: 'server', name: 'Server', role: 'server' },
    );
    const http = createHttpReplay(world, remote);

    function visit(pipe: PipeVisit): Promise<void> {
      const program = recordedProgram(pipe, () => world.mark('server', 'unrecorded'));
      const spawn = world.network.spawner('client', 'server', pipe.command, program, PIPE);
      return replayVisit(pipe, spawn, sleep(world.clock, 3 * PIPE.latencyMs));
    }

    // The scenes were recorded one at a time, so each waits for the one before.
    let playing = Promise.resolve();
    const scene = (play: () => Promise<void>) => () => (playing = playing.then(play));
    return {
      local: scene(() => visit(recorded.local)),
      badUnit: scene(() => visit(recorded.badUnit)),
      unknownTool: scene(() => visit(recorded.unknownTool)),
      remote: scene(() => http.send([...remote.opening, ...remote.work])),
      health: scene(http.checkHealth),
      foreignOrigin: scene(() => http.send(remote.foreignOrigin)),
      foreignHost: scene(() => http.send(remote.foreignHost)),
      terminate: scene(() => http.interrupt(remote.terminate)),
      kill: scene(() => http.interrupt(remote.kill)),
    };
  },
};
