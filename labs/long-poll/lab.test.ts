import { testLab } from '@/test/labs';
import lab from '.';

const WAIT = /if \(feed\.since[^]*?\n {4}\}/;
const pause = (ms: string) => `await new Promise((resolve) => setTimeout(resolve, ${ms}));`;

testLab('long-poll', lab, {
  start: /replied with no events straight away[^]*Event 1 waited for 1.04 s/,
  others: {
    'a race, with a shorter wait': [
      [
        WAIT,
        `let stop;
        if (!feed.since(after)[0])
          await Promise.race([new Promise((go) => (stop = feed.subscribe(go))), new Promise((go) => setTimeout(go, 5000))]);
        stop?.();`,
      ],
    ],
    'looking at the feed ten times a second': [
      [
        WAIT,
        `const end = Date.now() + 8000; while (!feed.since(after).length && Date.now() < end) ${pause('100')}`,
      ],
    ],
  },
  hardCoded: { code: [[WAIT, pause('[1000, 3400][after] ?? 8000')]], why: 'Event 1 was already there' },
  mistakes: {
    'no time limit': { code: [['setTimeout(done, 8000)', '0']], why: 'Your server held a poll for 26' },
    'waiting even when there are events': {
      code: [['feed.since(after).length === 0', 'true']],
      why: 'Wait only if there’s nothing new.',
    },
    'the timer leaves its listener': {
      code: [['setTimeout(done', 'setTimeout(resolve']],
      why: /the feed had \d listeners/,
    },
    'seconds for milliseconds': { code: [['8000', '8']], why: 'after only 8 ms' },
    'never answering': { code: [['resolve();', '']], why: 'your server never sent it' },
    'another shape': {
      code: [['{ events, cursor }', 'events']],
      why: 'expects JSON with a list of `events`',
    },
  },
});
