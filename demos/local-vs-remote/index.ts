import { REVISIONS } from '@/lib/protocol/mcp/revisions';
import type { Demo } from '@/lib/sim/demo';
import { createTracer } from '../parts/spans';
import { createSwitch } from '../parts/switch';
import { createRacer } from './racers';
import { stories } from './stories';

export const localVsRemote: Demo = {
  id: 'local-vs-remote',
  version: 1,
  title: 'One call, local and remote',
  summary: 'Race the same call by pipe and by HTTP, cold and warm, and see where its time goes.',
  lesson: 'local-or-remote',
  revisions: REVISIONS,
  simplified:
    'Dashed stages are modelled: their times are settings, not benchmarks. One connection serves every request, the client already has its token, and a real pipe is quicker still.',
  knobs: {
    spawnMs: { label: 'Spawn', min: 50, max: 2000, step: 50, initial: 400, unit: 'ms' },
    latencyMs: { label: 'Latency', min: 10, max: 200, step: 10, initial: 40, unit: 'ms' },
    workMs: { label: 'Tool’s work', min: 10, max: 1000, step: 10, initial: 20, unit: 'ms' },
    dnsMs: { label: 'DNS', min: 5, max: 200, step: 5, initial: 30, unit: 'ms' },
    balancerMs: { label: 'Balancer', min: 1, max: 50, step: 1, initial: 2, unit: 'ms' },
    authMs: { label: 'Token check', min: 1, max: 100, step: 1, initial: 5, unit: 'ms' },
    tls: { label: 'TLS', options: { older: '1.2', current: '1.3' }, initial: 'current' },
  },
  actions: {
    race: { label: 'Race', tone: 'primary', unless: 'racing' },
    close: { label: 'Close both', unless: 'racing' },
  },
  views: [
    {
      type: 'waterfall',
      title: 'Where the time goes',
      empty: 'No call has been made yet.',
      roots: 4,
      open: 2,
    },
    { type: 'sequence' },
    { type: 'inspector' },
  ],
  stories,

  start(world) {
    world.cast(
      { id: 'local', name: 'Local', role: 'server' },
      { id: 'client', name: 'Host', role: 'client' },
      { id: 'remote', name: 'Remote', role: 'server' },
    );
    let spans = 0;
    const tracer = createTracer(world, () => String(++spans));
    const racers = [createRacer(world, tracer, 'local'), createRacer(world, tracer, 'remote')];
    let racing = false;
    const race = createSwitch(world, 'racing', async () => {
      racing = true;
      await Promise.all(racers.map((racer) => racer.call()));
      racing = false;
    });
    return {
      race: race.on,
      close: () => racing || Promise.all(racers.map((racer) => racer.close())),
    };
  },
};
