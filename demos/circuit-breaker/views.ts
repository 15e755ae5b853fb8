import type { Board, Machine } from '@/lib/sim/views';
import { bars, chart, lines } from '../parts/views/charts';

export const MACHINE: Machine = {
  type: 'machine',
  title: 'Breaker',
  mark: 'breaker',
  states: [
    { id: 'closed', label: 'Closed', detail: 'calls go through', role: 'server' },
    { id: 'open', label: 'Open', detail: 'calls are stopped', role: 'fault' },
    { id: 'half-open', label: 'Half-open', detail: 'one test call', role: 'third' },
  ],
  moves: [
    { from: 'closed', to: 'open', label: 'too many failures' },
    { from: 'open', to: 'half-open', label: 'after a wait' },
    { from: 'half-open', to: 'open', label: 'test fails' },
    { from: 'half-open', to: 'closed', label: 'test works' },
  ],
};

export const SWITCH: Machine = { ...MACHINE, picture: 'breaker' };

export const CHART = chart(
  'Calls over time',
  bars(
    'To the backend',
    { live: ['answered', 'server'], failed: ['timed out', 'fault'] },
    { scale: 'calls' },
  ),
  bars('Stopped by the breaker', { spared: ['calls', 'third', 'call'] }, { scale: 'calls' }),
  lines('The client waits', { wait95: ['for an answer', 'client'] }, { unit: 'ms' }),
);

export const ANSWERS: Board = {
  type: 'board',
  title: 'Answers',
  mark: 'answer',
  empty: 'The client has no answers yet.',
  picture: 'answers',
};
