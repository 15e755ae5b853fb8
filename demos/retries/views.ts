import type { Board } from '@/lib/sim/views';
import { bars, chart } from '../parts/views/charts';
import { POLICIES, type Policy } from './storm';

const LABELS: Record<Policy, string> = {
  fixed: 'Fixed wait',
  doubling: 'Backoff',
  jitter: 'Jitter',
};

export const CHART = chart(
  'Retries, and how the calls ended',
  ...POLICIES.map((policy) =>
    bars(
      LABELS[policy],
      {
        [`${policy}Retry`]: ['retries', 'client', 'retry'],
        [`${policy}Served`]: ['served', 'server'],
        [`${policy}Lost`]: ['gave up', 'fault'],
      },
      { scale: 'calls' },
    ),
  ),
);

export const FILE_BOARD: Board = {
  type: 'board',
  title: 'The server’s order file',
  mark: 'file',
  empty: 'The file is empty.',
  picture: 'repeated-lines',
};
