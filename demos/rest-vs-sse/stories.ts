import type { Lane, Story } from '@/lib/sim/demo';
import { atEnd } from '@/lib/sim/steps';

export const LANES = {
  once: { actor: 'once', detail: 'asks when told to' },
  poll: { actor: 'poll', detail: 'asks every {intervalMs}' },
  stream: { actor: 'stream', detail: 'one open stream' },
} satisfies Record<string, Lane>;

export const stories: Record<string, Story> = {
  compare: {
    title: 'Three ways to find out',
    question: 'The same events, read in three ways. What does each cost?',
    script: [
      { at: 0, action: 'poll' },
      { at: 0, action: 'stream' },
      { at: 2000, action: 'publish' },
      { at: 7000, action: 'act' },
      { at: 12_000, action: 'ask' },
    ],
    untilMs: 14_000,
    controls: ['ask', 'act', 'publish', 'poll', 'stream'],
    still: 'tally',
    steps: [{ id: 'tally', find: atEnd, caption: 'All three now know the same.' }],
  },
};
