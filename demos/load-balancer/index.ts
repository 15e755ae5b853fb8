import { header, type Http } from '@/lib/protocol/http';
import { SESSION_HEADER } from '@/lib/protocol/mcp/legacy/http-client';
import { defineDemo } from '@/lib/sim/define-demo';
import { unrecorded } from '@/lib/sim/network';
import { autoscale } from '@/servers/infra/autoscaler';
import { createBalancer } from '@/servers/infra/balancer';
import { byHeaders, byWeight, leastConnections, roundRobin, type Policy } from '@/servers/infra/balancing';
import { checkHealth } from '@/servers/infra/health-checks';
import { STREAMABLE } from '../parts/servers/server-load';
import { createTally } from '../parts/views/tally';
import { crowd, CROWD, FIND, FIND_ABROAD, LOADS, REINDEX, watchedClient } from './callers';
import { announce, nameOf, shownRegistry, Slot, SPARE, STANDING } from './fleet';
import { KNOBS, type Knobs } from './knobs';
import { HOME } from './replica';
import { values } from './story-values';
import { PANES } from './views';

const POLICIES: Record<Knobs['policy'], () => Policy> = {
  turns: roundRobin,
  weight: byWeight,
  least: leastConnections,
};
const SAMPLE_MS = 250;
/** A little under what a replica's workers can do, with the usual work per call. */
const PER_REPLICA = 42;

export default defineDemo({
  id: 'load-balancer',
  version: 1,
  title: 'Replicas behind a load balancer',
  summary: 'Spread calls over copies of a server, crash one, add more in a rush, and see what sessions cost.',
  lesson: 'scaling',
  revisions: STREAMABLE,
  simplified: `Only one client’s messages are drawn. The calls of ${CROWD} other clients are just as real, but they are only counted. Health checks aren’t drawn, and the network diagram leaves out the replicas that the autoscaler adds. A call’s work and a replica’s start are just waits, and real replicas start far more slowly.`,
  knobs: KNOBS,
  views: [PANES.picture, PANES.shares, PANES.registry, { type: 'inspector' }],
  notes: { failed: { text: 'the call fails', fault: true } },
  panes: PANES,

  start(world) {
    const { clock, knobs, network } = world;
    world.cast(
      { id: 'client', name: 'Client', role: 'client' },
      { id: 'crowd', name: 'Other clients', role: 'client', icon: 'person' },
      { id: 'balancer', name: 'Balancer', role: 'third', icon: 'balancer' },
      ...[...STANDING, ...SPARE].map((id) => ({ id, name: nameOf(id), role: 'server' as const })),
    );
    const registry = shownRegistry(world);
    const [replicaA] = STANDING.map((name) => new Slot(world, registry, name)) as [Slot];
    const spares = SPARE.map((name) => new Slot(world, registry, name));
    let wanted = STANDING.length;
    const tally = createTally(world, SAMPLE_MS, () => ({
      healthy: registry.healthy().length,
      wanted,
      ...Object.fromEntries(registry.all().map(({ name, inFlight }) => [`${name}Open`, inFlight])),
    }));
    checkHealth(registry, clock, knobs.checkMs, unrecorded);

    const balancer = createBalancer({
      registry,
      policy: POLICIES[knobs.policy](),
      filter: knobs.routing === 'on' ? byHeaders(HOME) : undefined,
      sticky: knobs.sticky === 'on',
      onAnswer({ name }, { status, headers }) {
        tally.count(status < 400 ? name : `${name}Failed`);
        if (status === 404) tally.count('unknown');
        if (header(headers, SESSION_HEADER)) tally.count('begun');
      },
    });
    const front = autoscale(balancer, {
      clock,
      perReplica: PER_REPLICA,
      fewest: STANDING.length,
      most: knobs.most,
      resize(replicas) {
        if (replicas > wanted) announce(world, 'grow', `Asks for ${replicas}`);
        wanted = replicas;
        spares.forEach((slot, index) =>
          STANDING.length + index < wanted ? slot.start() : void slot.drain(),
        );
      },
    });
    const linkFrom = (actor: string): Http => network.connect(actor, 'balancer', front, { latencyMs: 20 });

    return {
      call: watchedClient(world, linkFrom('client')),
      sendLoad: crowd(world, linkFrom('crowd'), tally),
      replicaA,
    };
  },

  actions: {
    search: { label: 'Search', tone: 'primary', run: ({ call }) => call(FIND) },
    abroad: { label: 'Search in America', run: ({ call }) => call(FIND_ABROAD) },
    index: { label: 'Index files', run: ({ call }) => call(REINDEX) },
    load: {
      label: 'Send load',
      unless: 'loading',
      run: ({ sendLoad }, kind) => sendLoad(kind === 'brief' ? LOADS.brief : LOADS.steady),
    },
    rush: {
      label: 'Start a rush',
      unless: 'loading',
      run: ({ sendLoad }, kind) => sendLoad(kind === 'day' ? LOADS.day : LOADS.rush),
    },
    kill: { label: 'Crash A', tone: 'fault', unless: 'aDown', run: ({ replicaA }) => replicaA.kill() },
    drain: { label: 'Drain A', unless: 'aDown', run: ({ replicaA }) => replicaA.drain() },
    restart: { label: 'Start A', unless: 'aHere', run: ({ replicaA }) => replicaA.start() },
  },

  values,
});
