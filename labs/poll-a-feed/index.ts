import { quote } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { MARK } from '@/lib/trace/format';
import { marksNamed } from '@/lib/trace/history';
import { NOTIFICATIONS } from '../parts/browser';
import { SERVER, YOUR_CLIENT } from '../parts/cast';
import {
  cursorIn,
  needAllShown,
  needNoneShownTwice,
  POLL_NOTES,
  repeatedPolls,
  runPoller,
  UNHURRIED,
  type PollCase,
} from '../parts/polling';
import { defineLab } from '../runtime/define-lab';

export default defineLab<PollCase>({
  program: 'script',
  files: ['client.js'],
  given: ['page.js'],
  actors: [YOUR_CLIENT, SERVER],
  you: 'client',
  views: [{ type: 'sequence' }, NOTIFICATIONS, { type: 'inspector' }],
  notes: POLL_NOTES,
  cases: [
    {
      name: 'One build',
      input: {
        events: [
          [0, 'Build started'],
          [1500, 'Tests passed'],
          [3500, 'Build passed'],
        ],
        endMs: 8600,
      },
    },
    {
      name: 'A burst, then a quiet spell',
      input: {
        events: [
          [2300, 'Review requested'],
          [2400, 'Lint passed'],
          [2500, 'Review approved'],
          [17_000, 'Branch merged'],
        ],
        firstId: 41,
        endMs: 22_500,
      },
    },
  ],

  play: runPoller,

  goals: [
    { text: 'Every event shows within five seconds', check: (history) => needAllShown(history, 5000) },
    {
      text: 'Each poll asks only for new events',
      check(history) {
        for (const { request } of repeatedPolls(history)) {
          const newest = Number(marksNamed(history, MARK.received, request.at - 1).at(-1)?.data?.id ?? 0);
          need(
            cursorIn(request.head) >= newest,
            `Your code asked for ${quote(request.head.url)}, when its cursor should have been ${newest}. Send the \`cursor\` from the last reply.`,
            request,
          );
        }
        needNoneShownTwice(history);
      },
    },
    UNHURRIED,
  ],
});
