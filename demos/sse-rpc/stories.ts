import type { Story } from '@/lib/sim/demo';
import { arrives, marked } from '@/lib/sim/steps';
import { EXAMPLES } from './examples';

export const stories: Record<string, Story> = {
  replies: {
    title: 'Replies on the stream',
    question: 'The stream runs one way. How does the client ask for anything?',
    script: [
      { at: 0, action: 'connect' },
      { at: 1050, action: 'send', value: EXAMPLES['A quick call'] },
    ],
    controls: ['send'],
    views: [{ type: 'sequence' }, { type: 'inspector' }],
    still: 'reply',
    steps: [
      {
        id: 'endpoint',
        find: arrives(/endpoint/),
        caption: 'The first event on the stream gives the client an address to POST to.',
      },
      {
        id: 'request',
        find: arrives(/^sum/),
        field: 'method',
        caption: 'The call goes up as a separate POST. The stream stays open beside it.',
      },
      {
        id: 'accepted',
        find: arrives(/^202/),
        caption: 'The POST is answered with `202` and no body. That means “got it”, and nothing more.',
      },
      {
        id: 'reply',
        find: arrives(/^result/),
        field: 'id',
        caption: 'The answer comes down the stream. The `id` in its JSON says which call it belongs to.',
      },
    ],
  },

  progress: {
    title: 'Progress and notifications',
    question: 'A job takes a while. What can the server say before it is done?',
    script: [
      { at: 0, action: 'connect' },
      { at: 1100, action: 'send', value: EXAMPLES['A long job'] },
      { at: 2150, action: 'change' },
    ],
    controls: ['send', 'change', 'cut'],
    still: 'changed',
    steps: [
      {
        id: 'accepted',
        find: arrives(/^202/),
        caption: 'The POST is over already. The job has only just begun.',
      },
      {
        id: 'progress',
        find: arrives(/^progress/),
        field: 'params',
        caption: 'The server reports on each file that it finishes, and the client moves its bar.',
      },
      {
        id: 'changed',
        find: arrives(/^file_changed/),
        field: 'method',
        caption: 'News that nobody asked for shares the stream. It has no `id`, so it is a notification.',
      },
      {
        id: 'reply',
        find: arrives(/^result/),
        field: 'result',
        caption: 'After any number of notifications, the call still gets exactly one reply.',
      },
    ],
  },

  lost: {
    title: 'A reply that never comes',
    question: 'The stream breaks in the middle of a job. Does reconnecting bring the reply?',
    script: [
      { at: 0, action: 'connect' },
      { at: 1100, action: 'send', value: EXAMPLES['A long job'] },
      { at: 2150, action: 'cut' },
    ],
    controls: ['send', 'connect', 'disconnect', 'cut'],
    still: 'reopened',
    steps: [
      { id: 'started', find: arrives(/^202/), caption: 'The server has accepted the job.' },
      {
        id: 'cut',
        find: marked('lost'),
        caption: 'The stream breaks. This server has nowhere to send the reply, so it drops the job.',
      },
      {
        id: 'reopened',
        find: arrives(/endpoint/),
        caption: 'A new stream has a new address, and no memory of the old one. The client must ask again.',
      },
    ],
  },
};
