import { postJson } from '@/lib/protocol/http';
import { followEventSource } from '@/lib/protocol/sse/client';
import type { Demo } from '@/lib/sim/demo';
import { formatMs } from '@/lib/trace/units';
import { unlessExpected } from '../parts/expected';
import { latencyKnob, linkFromKnobs } from '../parts/knobs';
import { startRpcServer } from '../parts/rpc-server';
import { createSwitch } from '../parts/switch';
import { EXAMPLES, stories } from './stories';

export const sseRpc: Demo = {
  id: 'sse-rpc',
  version: 1,
  title: 'Talking back to a stream',
  summary: 'Messages go up by POST. Replies, progress and notifications come down one event stream.',
  lesson: 'sse',
  revisions: [],
  simplified: 'The time that indexing takes is modelled.',
  knobs: { latencyMs: latencyKnob(40) },
  actions: {
    send: { label: 'Send', editor: { label: 'JSON-RPC message', examples: EXAMPLES } },
    connect: { label: 'Connect', unless: 'connected' },
    disconnect: { label: 'Disconnect', when: 'connected' },
    change: { label: 'Change a file' },
    cut: { label: 'Cut the stream', tone: 'fault', when: 'connected' },
  },
  views: [{ type: 'sequence' }, { type: 'inspector' }],
  notes: {
    lost: { text: 'tries again in {wait}' },
    nowhere: { text: 'has no address to POST to yet', fault: true },
    cancel: { text: 'stops work on {method}' },
    edited: { text: '{path} changes' },
  },
  stories,

  start(world) {
    const { clock, network } = world;
    world.cast(
      { id: 'client', name: 'Client', role: 'client' },
      { id: 'server', name: 'Server', role: 'server' },
    );
    const { project, host } = startRpcServer(world);
    const http = network.connect('client', 'server', host, linkFromKnobs(world));
    let endpoint: string | undefined;
    const stream = createSwitch(world, 'connected', (signal) =>
      followEventSource({
        http,
        clock,
        signal,
        url: '/api/rpc/stream',
        onLost: (retryMs) => world.mark('client', 'lost', { wait: formatMs(retryMs) }),
        onEvent({ type, data }) {
          if (type === 'endpoint') endpoint = data;
        },
      }),
    );

    return {
      connect: stream.on,
      disconnect: stream.off,
      send: (text) =>
        endpoint ? http(postJson(endpoint, text)).catch(unlessExpected) : world.mark('client', 'nowhere'),
      change() {
        world.mark('server', 'edited', { path: 'README.md' });
        project.edit('README.md');
      },
      cut: () => network.cut(),
    };
  },
};
