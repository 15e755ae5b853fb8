import { testLab } from '@/test/labs';
import lab from '.';

const LOOP = /while \(true\)[^]*/;

testLab('no-overlap', lab, {
  start: /sent poll 3 while poll 2 was still waiting[^]*showed event 2 twice/,
  others: {
    'a chain of timeouts': [
      [LOOP, 'const next = () => poll().finally(() => setTimeout(next, 3000)); next();'],
    ],
    'an interval with a flag': [
      [
        LOOP,
        'let busy; setInterval(async () => { if (busy) return; busy = true; await poll(); busy = false; }, 1000);',
      ],
    ],
  },
  hardCoded: {
    code: [[LOOP, 'poll(); setInterval(poll, 5000);']],
    why: 'sent poll 2 while poll 1 was still waiting',
  },
  mistakes: {
    'no await': { code: [['await poll()', 'poll()']], why: 'was still waiting' },
    'no pause': { code: [[LOOP, 'while (true) await poll();']], why: 'three polls in' },
    'the next poll is planned only after a success': {
      code: [
        [LOOP, 'poll();'],
        ['cursor = reply.cursor;', 'cursor = reply.cursor; setTimeout(poll, 2000);'],
      ],
      why: 'Poll 2 got `503 Service Unavailable`, and your code never polled again.',
    },
    'giving up on slow replies': {
      code: [['fetch(url)', 'fetch(url, { signal: AbortSignal.timeout(1500) })']],
      why: 'hasn’t shown an event yet',
    },
  },
});
