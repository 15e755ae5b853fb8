import type { Story } from '@/lib/sim/demo';
import { marked } from '@/lib/sim/steps';

export const stories: Record<string, Story> = {
  polling: {
    title: 'By polling',
    question: 'How does a client learn of a change, if only the client may speak first?',
    script: [
      { at: 0, action: 'watch' },
      { at: 2600, action: 'change' },
    ],
    untilMs: 4500,
    controls: ['change', 'cut', 'watch'],
    still: 'heard',
    steps: [{ id: 'heard', find: marked('heard'), caption: 'The next poll brings the news.' }],
  },
};
