import { need } from '@/lib/exercise/goal';
import { endedAt } from '@/lib/trace/history';
import { formatMs } from '@/lib/trace/units';
import { NOTIFICATIONS } from '../parts/browser';
import { SERVER, YOUR_CLIENT } from '../parts/cast';
import {
  needAllShown,
  needNoneShownTwice,
  POLL_NOTES,
  repeatedPolls,
  runPoller,
  UNHURRIED,
  type PollCase,
} from '../parts/polling';
import { defineLab } from '../runtime/define-lab';

interface Input extends PollCase {
  /** A poll that arrives in this period takes `takesMs` to answer. */
  slow?: { fromMs: number; toMs: number; takesMs: number };
  /** What goes wrong with the first few polls, in order. */
  failures?: ('none' | 'unavailable' | 'cut')[];
}

export default defineLab<Input>({
  program: 'script',
  files: ['client.js'],
  given: ['page.js'],
  actors: [YOUR_CLIENT, SERVER],
  you: 'client',
  views: [{ type: 'sequence' }, NOTIFICATIONS, { type: 'inspector' }],
  notes: POLL_NOTES,
  cases: [
    {
      name: 'A slow spell',
      input: {
        events: [
          [0, 'Build started'],
          [3000, 'Tests passed'],
        ],
        slow: { fromMs: 1000, toMs: 5000, takesMs: 4500 },
        endMs: 9900,
      },
    },
    {
      name: 'A server that stays slow',
      input: {
        events: [
          [0, 'Review requested'],
          [9000, 'Lint passed'],
          [20_000, 'Review approved'],
        ],
        slow: { fromMs: 0, toMs: 40_000, takesMs: 7000 },
        endMs: 40_000,
      },
    },
    {
      name: 'Two polls fail',
      input: {
        events: [
          [0, 'Deploy started'],
          [3000, 'Database migrated'],
          [15_000, 'Deploy finished'],
        ],
        failures: ['none', 'unavailable', 'none', 'cut'],
        endMs: 30_000,
      },
    },
  ],

  play(stage, input) {
    const { slow, failures = [] } = input;
    let polls = 0;
    return runPoller(stage, input, async () => {
      const failure = failures[polls++];
      const now = stage.clock.now();
      if (failure === 'unavailable') return { status: 503, headers: {}, body: 'Service Unavailable' };
      if (failure === 'cut') stage.network.cut();
      if (slow && now >= slow.fromMs && now < slow.toMs) await stage.sleep(slow.takesMs);
      return undefined;
    });
  },

  goals: [
    {
      text: 'Only one poll is open at a time',
      check(history) {
        const polls = repeatedPolls(history);
        for (const [index, { request }] of polls.entries()) {
          const last = polls[index - 1];
          if (last)
            need(
              endedAt(history, last) <= request.at,
              `Your code sent poll ${index + 1} while poll ${index} was still waiting for its reply. Poll ${index} had been open for ${formatMs(request.at - last.request.at)}.`,
              request,
            );
        }
      },
    },
    {
      text: 'Every event shows once, however slow the server is',
      check(history) {
        needNoneShownTwice(history);
        needAllShown(history);
      },
    },
    {
      text: 'Polling carries on after a failure',
      check(history, { failures = [] }) {
        const polls = repeatedPolls(history);
        for (const [index, failure] of failures.entries()) {
          const poll = polls[index];
          if (!poll || failure === 'none') continue;
          const what = failure === 'cut' ? 'lost its connection' : 'got `503 Service Unavailable`';
          need(
            polls[index + 1],
            `Poll ${index + 1} ${what}, and your code never polled again.`,
            poll.replies[0] ?? poll.request,
          );
        }
      },
    },
    UNHURRIED,
  ],
});
