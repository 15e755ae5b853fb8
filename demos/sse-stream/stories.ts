import type { Story } from '@/lib/sim/demo';
import { arrives } from '@/lib/sim/steps';

export const stories: Record<string, Story> = {
  fields: {
    title: 'Bytes become events',
    question: 'One request, and a response that does not end. What is in it?',
    script: [
      { at: 0, action: 'connect' },
      { at: 600, action: 'publish' },
      { at: 1200, action: 'named' },
    ],
    untilMs: 6400,
    controls: ['connect', 'disconnect', 'publish', 'named'],
    still: 'comment',
    steps: [
      {
        id: 'open',
        find: arrives(/^retry/),
        caption:
          'The response begins. `retry` and `id` are remembered, and with no `data` there is no event.',
      },
      {
        id: 'event',
        find: arrives(/data/),
        caption: 'A blank line ends the block, and the browser dispatches an event.',
      },
      {
        id: 'named',
        find: arrives(/summary/),
        caption: '`event` names the type, and several `data` lines are joined into one text.',
      },
      {
        id: 'comment',
        find: arrives(/keep-alive/),
        caption:
          'A line that starts with a colon is a comment. It keeps the connection busy and wakes no code.',
      },
    ],
  },
};
