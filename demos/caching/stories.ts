import { FEATURES, REVISIONS, revisionsOf } from '@/lib/protocol/mcp/revisions';
import type { Story } from '@/lib/sim/demo';
import {
  answers,
  bodyOf,
  isModern,
  marked,
  replyTo,
  type CaptionContext,
  type Finder,
} from '@/lib/sim/steps';
import type { Board } from '@/lib/sim/views';
import { marksNamed } from '@/lib/trace/history';
import { formatBytes, formatMs } from '@/lib/trace/units';
import type { Way } from './batches';

export const COSTS: Board = {
  type: 'board',
  title: 'Cost of the reads',
  mark: 'cost',
  empty: 'Nothing measured yet.',
  latest: true,
};

/** The nth answer that a user got, from 1. */
const answer =
  (nth: number): Finder =>
  (history) => {
    const mark = marksNamed(history, 'got')[nth - 1];
    return mark && { at: mark.at, data: mark.data };
  };

/** The same moment, with the server's latest result as its message, since that has the hints. */
const answerWithSource =
  (nth: number): Finder =>
  (history, ...rest) => {
    const moment = answer(nth)(history, ...rest);
    if (!moment) return undefined;
    const message = history.messages.findLast(
      (each) => each.endAt <= moment.at && answers(history, each, /^resources\/read/),
    );
    return { ...moment, message };
  };

const cost = (wanted: Way): Finder => marked(COSTS.mark, ({ way }) => way === wanted);

function savings({ history, data }: CaptionContext): string {
  if (data?.fault) return 'This revision has no batches, so the client sends none.';
  const parallel = marksNamed(history, COSTS.mark).find((mark) => mark.data?.way === 'parallel')?.data;
  const saved = (key: string): number => Number(parallel?.[key]) - Number(data?.[key]);
  return `Against sending them all at once, the batch saves ${formatBytes(saved('bytes'))} and ${saved('ms') > 0 ? formatMs(saved('ms')) : 'no time at all'}.`;
}

export const stories: Record<string, Story> = {
  fresh: {
    title: 'Fresh, stale and dropped',
    question: 'How long may a client trust what it was told?',
    script: [
      { at: 0, action: 'read' },
      { at: 700, action: 'read' },
      { at: 1200, action: 'change' },
      { at: 1700, action: 'read' },
      { at: 3600, action: 'read' },
      { at: 4200, action: 'subscribe', value: 'on' },
      { at: 4800, action: 'change' },
      { at: 5400, action: 'read' },
      { at: 6000, action: 'call' },
      { at: 6600, action: 'call' },
    ],
    controls: ['read', 'change', 'call', 'subscribe', 'ttlMs', 'revision'],
    views: [{ type: 'sequence', actors: ['editor', 'cache', 'server'] }, { type: 'inspector' }],
    still: 'stale',
    steps: [
      {
        id: 'hints',
        find: replyTo(/^resources\/read/),
        field: 'ttlMs',
        caption(context) {
          const { ttlMs } = bodyOf<{ result: { ttlMs?: number } }>(context).result;
          return ttlMs === undefined
            ? 'This revision has no `ttlMs`, so the cache keeps nothing.'
            : `The result’s \`ttlMs\` says that it may be reused for ${formatMs(ttlMs)}.`;
        },
      },
      {
        id: 'hit',
        find: answer(2),
        caption: ({ data }) =>
          data?.hit
            ? 'The second read is a hit. The server hears nothing of it.'
            : 'With no fresh copy, the second read goes to the server too.',
      },
      {
        id: 'stale',
        find: answerWithSource(3),
        field: 'ttlMs',
        caption: ({ data }) =>
          data?.right
            ? 'The file has changed. The cache had no fresh copy, so it asked.'
            : 'The file has changed, but the cache does not know. `ttlMs` is a hint, not a promise.',
      },
      {
        id: 'expired',
        find: answer(4),
        caption: ({ data }) =>
          data?.hit
            ? 'The copy still counts as fresh, so the cache does not ask.'
            : 'No copy is fresh now, so this read goes to the server.',
      },
      {
        id: 'dropped',
        find: marked('dropped'),
        only: isModern,
        caption: 'Now subscribed, the cache is told of the next change, and drops its copy at once.',
      },
      { id: 'renewed', find: answer(5), caption: ({ data }) => `The next read gets ${data?.text}.` },
      {
        id: 'tool',
        find: answer(7),
        caption: 'The same tool call, twice, reaches the server twice. Its result has no `ttlMs`.',
      },
    ],
  },

  scope: {
    title: 'Whose result is it?',
    question: 'Two users ask the same thing. May they share the answer?',
    script: [
      { at: 0, action: 'read' },
      { at: 600, action: 'readAsViewer' },
      { at: 1000, action: 'account' },
      { at: 1600, action: 'accountAsViewer' },
    ],
    revisions: revisionsOf('modern'),
    controls: ['account', 'accountAsViewer', 'scope'],
    views: [{ type: 'sequence' }, { type: 'inspector' }],
    still: 'second',
    steps: [
      {
        id: 'public',
        find: replyTo(/^resources\/read/),
        field: 'cacheScope',
        caption: 'The file is the same for everyone, so its `cacheScope` is `public`.',
      },
      {
        id: 'shared',
        find: answer(2),
        anyOrder: true,
        caption: ({ data }) =>
          data?.hit
            ? 'The viewer gets the copy that the editor fetched.'
            : 'The cache had no fresh copy to share, so it asked again.',
      },
      {
        id: 'account',
        find: replyTo(/^resources\/read/),
        field: 'cacheScope',
        caption: ({ knobs }) =>
          `An account differs for each user, under one URI. The server marks it \`${knobs.scope}\`.`,
      },
      {
        id: 'second',
        find: answerWithSource(4),
        field: 'cacheScope',
        caption: ({ data }) =>
          data?.right
            ? 'The viewer asks for the same URI. The cache goes to the server, with the viewer’s token.'
            : 'The viewer is handed the editor’s account. The server was never asked.',
      },
    ],
  },

  batch: {
    title: 'What a batch saves',
    question: 'Is one request with several calls in it faster?',
    script: [
      { at: 0, action: 'serial' },
      { at: 900, action: 'parallel' },
      { at: 1400, action: 'batch' },
    ],
    revision: REVISIONS.find((revision) => FEATURES[revision].dialect.batches),
    controls: ['protocol', 'latencyMs', 'revision'],
    views: [{ type: 'sequence', actors: ['editor', 'server'] }, COSTS, { type: 'inspector' }],
    still: 'batch',
    steps: [
      {
        id: 'serial',
        find: cost('serial'),
        caption: ({ data }) =>
          `One after another, ${data?.requests} reads take a round trip each: ${formatMs(Number(data?.ms))}.`,
      },
      {
        id: 'parallel',
        find: cost('parallel'),
        caption: ({ data }) => `Sent all at once they overlap, and take ${formatMs(Number(data?.ms))}.`,
      },
      { id: 'batch', find: cost('batch'), caption: savings },
    ],
  },
};
