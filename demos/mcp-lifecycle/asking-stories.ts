import { LAST_LEGACY, LATEST, revisionsOf } from '@/lib/protocol/mcp/revisions';
import type { Story } from '@/lib/sim/demo';
import { arrives, isLegacy, isModern, replyTo, type Step } from '@/lib/sim/steps';
import { answering } from '../parts/user';
import { codeOf } from '../parts/replies';
import { WITH_FORMS } from './steps';

/** By then either era has put its question. */
const THINKING_MS = 400;
const ACCEPT = answering('accept', { path: 'NOTES.md' });

const called: Step = {
  id: 'call',
  find: arrives(/create_file/),
  caption: 'The client calls `create_file`. The tool starts, and finds that it needs a name from the user.',
};

const asked: Step = {
  id: 'asked',
  find: arrives(/^(elicitation\/create|result: input_required)/),
  field: 'requestState',
  caption: ({ features }) =>
    isLegacy(features)
      ? 'The server sends a request of its own. The tool waits, and the call stays open.'
      : 'The question comes back as a result, which ends the call. It brings a `requestState` with it.',
};

export const askingStories: Record<string, Story> = {
  asking: {
    title: 'When the server has a question',
    question: 'A tool needs something from the user. How does the server ask?',
    script: [
      { at: 0, action: 'create' },
      { at: 900, action: 'answer', value: ACCEPT },
    ],
    revisions: WITH_FORMS,
    revision: LAST_LEGACY,
    compare: LATEST,
    controls: ['create', 'tamper'],
    still: 'waiting',
    steps: [
      called,
      asked,
      {
        id: 'waiting',
        find: (_history, afterMs) => ({ at: Math.max(afterMs + 1, THINKING_MS) }),
        caption: ({ features }) =>
          isLegacy(features)
            ? 'Over to you. In a session the call is held until you answer or it times out. Without one, nothing waits.'
            : 'Over to you. In a session a call would still be open. Without one, nothing is running.',
      },
      {
        id: 'answered',
        only: isLegacy,
        find: replyTo(/^elicitation\/create/),
        field: 'content',
        caption: 'The client replies to that request, and the tool carries on from where it waited.',
      },
      {
        id: 'retried',
        only: isModern,
        find: arrives(/create_file/),
        field: 'inputResponses',
        caption:
          'The client calls again under a new `id`, with the answer and the state. The tool starts afresh.',
      },
      {
        id: 'done',
        find: replyTo(/create_file/),
        field: 'content',
        caption: ({ history }) =>
          `The result arrives. The tool was started ${history.marks.filter(({ name }) => name === 'started').length > 1 ? 'twice' : 'once'} to produce it.`,
      },
    ],
  },

  tamper: {
    title: 'Tampering with the state',
    question: 'The client carries the server’s state. What if it changes one character?',
    script: [
      { at: 0, action: 'tamper', value: 'on' },
      { at: 0, action: 'create' },
      { at: 900, action: 'answer', value: ACCEPT },
    ],
    revisions: revisionsOf('modern'),
    controls: ['create', 'tamper'],
    still: 'refused',
    steps: [
      called,
      asked,
      {
        id: 'retried',
        find: arrives(/create_file/),
        field: 'requestState',
        caption: 'The client calls again, but the first character of `requestState` has been changed.',
      },
      {
        id: 'refused',
        find: replyTo(/create_file/, /^error/),
        field: 'reason',
        caption: (context) =>
          `The signature no longer fits. The server refuses with \`${codeOf(context)}\` before the tool can start.`,
      },
    ],
  },
};
