import type { Board, ChartPanel, Topology, TopologyNode } from '@/lib/sim/views';
import { bars, chart, lines, percentiles } from '../parts/views/charts';
import { nameOf, SPARE, STANDING } from './fleet';

const REGISTRY: Board = {
  type: 'board',
  title: 'Replicas',
  mark: 'registry',
  empty: 'No replica has registered.',
  picture: 'fleet',
};

const PICTURE: Topology = {
  type: 'topology',
  nodes: [
    { actor: 'client', at: [0, 0.5] },
    { actor: 'crowd', at: [0, 1.5], detail: 'calls not drawn' },
    { actor: 'balancer', at: [1, 1], detail: 'one URL' },
    ...STANDING.map((actor, row): TopologyNode => ({
      actor,
      at: [2, row],
      total: [actor, 'served'],
      down: `${actor}Down`,
    })),
  ],
  links: [
    { from: 'client', to: 'balancer' },
    { from: 'crowd', to: 'balancer' },
    ...STANDING.map((to) => ({ from: 'balancer', to })),
  ],
};

const REGIONS: Topology = {
  type: 'topology',
  nodes: [
    { actor: 'client', at: [0, 1] },
    { actor: 'balancer', at: [1, 1], detail: 'in Europe' },
    { actor: 'a', at: [2, 0], detail: 'Europe', down: 'aDown' },
    { actor: 'b', at: [2, 1], detail: 'Europe, indexer' },
    { actor: 'c', at: [2, 2], detail: 'America' },
  ],
  links: PICTURE.links,
};

function requestsTo(replica: string): ChartPanel {
  return bars(
    nameOf(replica),
    { [replica]: ['served', 'server'], [`${replica}Failed`]: ['failed', 'fault'] },
    { scale: 'replica', when: SPARE.includes(replica) ? `${replica}Here` : undefined },
  );
}

const CALLS = bars('Calls', { answered: ['answered', 'server'], failed: ['failed', 'fault'] });
const WAIT = percentiles('Time', 'wait');
const SESSIONS = bars('Sessions', { begun: ['started', 'third'], unknown: ['not found', 'fault'] });
const REPLICAS = lines('Replicas', { healthy: ['healthy', 'server'], wanted: ['wanted', 'third'] });
const EACH = STANDING.map(requestsTo);

export const PANES = {
  picture: PICTURE,
  regions: REGIONS,
  registry: REGISTRY,
  shares: chart('Requests', ...EACH, ...SPARE.map(requestsTo)),
  sharesAndWait: chart('Requests to each replica', ...EACH, WAIT),
  sharesAndSessions: chart('Requests to each replica', ...EACH, SESSIONS),
  callsAndSessions: chart('Calls and sessions', CALLS, SESSIONS),
  scaling: chart('Load and replicas', CALLS, REPLICAS, WAIT),
};
