import type { Chart, Topology, Waterfall } from '@/lib/sim/views';
import { SAMPLE_MS } from './load';

export const SPANS: Waterfall = { type: 'waterfall', title: 'Spans', empty: 'No call yet.', roots: 1 };

export const PATH: Topology = {
  type: 'topology',
  nodes: [
    { actor: 'client', at: [0, 0], detail: 'starts the trace' },
    { actor: 'ingress', at: [1, 0], detail: 'ends TLS' },
    { actor: 'sidecar', at: [1, 1], detail: 'token, rate' },
    { actor: 'server', at: [2, 1], detail: 'handler' },
    { actor: 'backend', at: [2, 2], detail: 'has the data', down: 'down' },
  ],
  links: [
    { from: 'client', to: 'ingress' },
    { from: 'ingress', to: 'sidecar' },
    { from: 'sidecar', to: 'server' },
    { from: 'server', to: 'backend' },
  ],
  boundaries: [{ label: 'Pod', actors: ['sidecar', 'server'] }],
};

export const DASHBOARD: Chart = {
  type: 'chart',
  title: 'Dashboard',
  panels: [
    {
      label: `Replies per ${SAMPLE_MS} ms`,
      draw: 'bars',
      series: [
        { key: 'passed', label: 'let in', role: 'server' },
        { key: 'refused', label: 'refused', role: 'fault' },
      ],
    },
    {
      label: 'Errors',
      draw: 'lines',
      unit: '%',
      series: [
        { key: 'byResult', label: 'at the client', role: 'fault' },
        { key: 'byStatus', label: 'at the ingress', role: 'third' },
      ],
    },
    {
      label: 'Latency',
      draw: 'lines',
      unit: 'ms',
      series: [
        { key: 'ms95', label: '95th', role: 'client' },
        { key: 'ms50', label: 'median', role: 'quiet' },
      ],
    },
  ],
};
