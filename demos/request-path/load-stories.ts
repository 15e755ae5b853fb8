import { LATEST } from '@/lib/protocol/mcp/revisions';
import type { Story } from '@/lib/sim/demo';
import { atEnd, marked, type Finder } from '@/lib/sim/steps';
import type { View } from '@/lib/sim/views';
import { count } from '@/lib/trace/describe';
import { MARK } from '@/lib/trace/format';
import { marksNamed } from '@/lib/trace/history';
import { peakOf, sumOf } from '@/lib/trace/samples';
import { formatMs } from '@/lib/trace/units';
import { lastEnded, spanEnds, took } from './steps';
import { DASHBOARD, SPANS } from './views';

const VIEWS: View[] = [DASHBOARD, SPANS, { type: 'inspector' }];

const figure = (value: unknown): string => Number(value).toLocaleString('en-GB');

/** The last sample before the first event, if calls had been answered by then. */
const calm: Finder = (history) => {
  const [event] = marksNamed(history, MARK.event);
  const sample = marksNamed(history, MARK.sample, (event?.at ?? 0) - 1).at(-1);
  return sample?.data?.ms50 === undefined ? undefined : { at: sample.at, data: sample.data };
};

export const loadStories: Record<string, Story> = {
  load: {
    title: 'Rate, errors and latency',
    question: 'Which figure shows a slow database first?',
    script: [
      { at: 0, action: 'call' },
      { at: 0, action: 'load' },
      { at: 2100, action: 'slow', value: 'on' },
      { at: 3000, action: 'call' },
      { at: 3600, action: 'slow', value: 'off' },
    ],
    knobs: { backend: 'database' },
    controls: ['load', 'slow', 'backend', 'perSecond'],
    views: VIEWS,
    still: 'over',
    steps: [
      {
        id: 'calm',
        find: calm,
        caption: ({ data }) =>
          `Half of the calls take ${formatMs(Number(data?.ms50))} or less, and 95 in 100 take ${formatMs(Number(data?.ms95))} or less.`,
      },
      {
        id: 'slows',
        find: marked(MARK.event),
        caption: 'The backend slows down. Calls arrive as fast as before, so more of them are waiting.',
      },
      {
        id: 'traced',
        find: spanEnds(/^Call/),
        caption: (context) =>
          lastEnded(context, /^Call/)?.fault
            ? `A traced call fails after only ${took(context, /^Call/)}: the queue is full, and turns it away.`
            : `A traced call shows where to look: of its ${took(context, /^Call/)}, the handler has ${took(context, /^Handler/)}.`,
      },
      {
        id: 'over',
        find: atEnd,
        caption: ({ history }) =>
          `The 95th percentile peaked at ${formatMs(peakOf(history, 'ms95'))}, and ${count(sumOf(history, 'failed'), 'call')} failed.`,
      },
    ],
  },

  outage: {
    title: 'The backend fails',
    question: 'Who notices when the backend is down?',
    script: [
      { at: 0, action: 'call' },
      { at: 0, action: 'load' },
      { at: 2100, action: 'down', value: 'on' },
      { at: 3000, action: 'call' },
      { at: 4600, action: 'down', value: 'off' },
    ],
    controls: ['load', 'down'],
    views: VIEWS,
    still: 'calm',
    check: {
      question:
        'The backend goes down, and every tool call fails. The ingress counts errors by HTTP status. What does it report?',
      options: ['Nearly all errors', 'Some errors', 'No errors'],
      answer(history) {
        const peak = peakOf(history, 'byStatus');
        return peak > 90 ? 0 : peak > 0 ? 1 : 2;
      },
    },
    steps: [
      { id: 'calm', find: calm, caption: 'A steady crowd is calling. The backend is about to fail.' },
      {
        id: 'traced',
        find: spanEnds(/^Call/),
        field: 'isError',
        caption:
          'A traced call fails in the handler. To the sidecar and the ingress it was a 200 like any other.',
      },
      {
        id: 'over',
        find: atEnd,
        caption: ({ history }) =>
          `${figure(sumOf(history, 'failed'))} calls failed. The ingress counted ${count(sumOf(history, 'refused'), 'error')}.`,
      },
    ],
  },

  surge: {
    title: 'More than the limit',
    question: 'What does a surge do to the calls that are let in?',
    script: [
      { at: 0, action: 'call' },
      { at: 1000, action: 'surge' },
    ],
    revisions: [LATEST],
    controls: ['limit', 'backend'],
    views: VIEWS,
    still: 'over',
    steps: [
      {
        id: 'refusing',
        find: marked(MARK.sample, ({ refused }) => Number(refused) > 0),
        caption: 'The sidecar’s allowance is spent. It answers 429, which the ingress does count.',
      },
      {
        id: 'over',
        find: atEnd,
        caption: ({ history }) => {
          const passed = sumOf(history, 'passed');
          const lost = passed - sumOf(history, 'worked');
          return `Of ${figure(passed + sumOf(history, 'refused'))} calls, ${figure(passed)} were let in, and ${lost > 0 ? figure(lost) : 'none'} of those failed. The 95th percentile peaked at ${formatMs(peakOf(history, 'ms95'))}.`;
        },
      },
    ],
  },
};
