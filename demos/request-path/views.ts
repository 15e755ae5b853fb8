import type { Topology, Waterfall } from '@/lib/sim/views';
import { bars, chart, lines, percentiles } from '../parts/views/charts';
import { SAMPLE_MS } from './load';

export const SPANS: Waterfall = { type: 'waterfall', title: 'Spans', empty: 'No call yet.', roots: 1 };

export const PATH: Topology = {
  type: 'topology',
  nodes: [
    { actor: 'client', at: [0, 0], detail: 'makes the call' },
    { actor: 'ingress', at: [1, 0], detail: 'the front door' },
    { actor: 'sidecar', at: [1, 1], detail: 'checks the call' },
    { actor: 'server', at: [2, 1], detail: 'your code' },
    { actor: 'backend', at: [2, 2], detail: 'the backend', down: 'down' },
  ],
  links: [
    { from: 'client', to: 'ingress' },
    { from: 'ingress', to: 'sidecar' },
    { from: 'sidecar', to: 'server' },
    { from: 'server', to: 'backend' },
  ],
  boundaries: [{ label: 'Pod', actors: ['sidecar', 'server'] }],
};

export const DASHBOARD = chart(
  'Dashboard',
  bars(`Rate per ${SAMPLE_MS} ms`, { passed: ['let in', 'server'], refused: ['refused', 'fault'] }),
  lines(
    'Errors',
    { byResult: ['at the client', 'fault'], byStatus: ['at the ingress', 'third'] },
    { unit: '%' },
  ),
  // In full, its legend would wrap on a phone.
  percentiles('Latency', 'ms', '95th'),
);
