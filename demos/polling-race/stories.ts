import type { Input, Lane, Story } from '@/lib/sim/demo';
import { arrives, atEnd, marked } from '@/lib/sim/steps';
import { MARK } from '@/lib/trace/format';
import { formatMeter } from '@/lib/trace/measures';

export const LANES = {
  short: { actor: 'short', detail: 'asks every {intervalMs}' },
  long: { actor: 'long', detail: 'held up to {timeoutMs}' },
  sse: { actor: 'sse', detail: 'one open stream' },
} satisfies Record<string, Lane>;

const start = (...clients: string[]): Input[] => clients.map((action) => ({ at: 0, action, value: 'on' }));
const publish = (...times: number[]): Input[] => times.map((at) => ({ at, action: 'publish' }));

export const stories: Record<string, Story> = {
  race: {
    title: 'Three readers, one feed',
    question: 'Three clients read the same feed over the same network. Who hears first, and at what cost?',
    script: [...start('short', 'long', 'sse'), ...publish(2200, 4100, 4400, 13_600, 17_300, 19_500)],
    untilMs: 23_600,
    controls: [
      'publish',
      'burst',
      'cut',
      'auto',
      'short',
      'long',
      'sse',
      'intervalMs',
      'timeoutMs',
      'latencyMs',
    ],
    still: 'tally',
    steps: [
      {
        id: 'empty',
        find: arrives(/no events/),
        caption: 'A poll comes back empty. Nothing had happened yet.',
      },
      {
        id: 'first',
        find: marked(MARK.published),
        caption: 'An event is published. Only a request that the server is holding can carry it at once.',
      },
      {
        id: 'tally',
        find: atEnd,
        caption: ({ measure }) =>
          `Short polling came back empty ${measure('short').empty} times in ${measure('short').requests}, and its news was ${formatMeter(measure('short'), 'meanDelayMs')} old on average.`,
      },
    ],
  },
};
