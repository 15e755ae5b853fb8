import type { Story } from '@/lib/sim/demo';
import { arrives, inFlight } from '@/lib/sim/steps';

export const stories: Record<string, Story> = {
  progress: {
    title: 'A tool call that takes its time',
    question: 'One POST starts a long job. How does the client know that it is moving?',
    script: [{ at: 0, action: 'index' }],
    controls: ['index', 'cancel', 'cut', 'search'],
    still: 'third',
    steps: [
      {
        id: 'call',
        find: arrives(/^tools\/call/),
        field: 'progressToken',
        caption: 'The client calls `index_files`, and asks for progress by sending a `progressToken`.',
      },
      {
        id: 'first',
        find: arrives(/progress 1/),
        field: 'progressToken',
        caption: 'The server answers with a stream, and keeps it open. Each report repeats the token.',
      },
      {
        id: 'third',
        find: inFlight(/progress 3/),
        field: 'progress',
        caption: 'The third report is on its way. It has no `id`, so nothing answers it.',
      },
      {
        id: 'result',
        find: arrives(/^result/),
        field: 'content',
        caption: 'The result comes last, on the same stream, and ends it.',
      },
    ],
  },
};
