import { testLab } from '@/test/labs';
import lab from '.';

const REPEAT = 'poll();\nsetInterval(poll, 2000);';
const MOVE = 'cursor = reply.cursor;';

testLab('poll-a-feed', lab, {
  start: /Event 2, `Tests passed`, was published at .*never showed it[^]*polled once/,
  others: {
    'a loop that waits three seconds': [
      [REPEAT, 'for (;;) { await poll(); await new Promise((done) => setTimeout(done, 3000)); }'],
    ],
    'a chain of timeouts, and the ids of the events': [
      [MOVE, 'cursor = reply.events.at(-1)?.id ?? cursor; setTimeout(poll, 500);'],
      [REPEAT, 'poll();'],
    ],
    'an interval alone': [[REPEAT, 'setInterval(poll, 1000);']],
  },
  hardCoded: {
    code: [[MOVE, 'cursor += reply.events.length;']],
    why: 'asked for `/poll?after=3`, when its cursor should have been 43',
  },
  mistakes: {
    'no cursor': { code: [[MOVE, '']], why: 'asked for `/poll?after=0`, when its cursor should have been 1' },
    'one timeout': { code: [['setInterval', 'setTimeout']], why: /Event 3.*never showed it/ },
    'no pause': { code: [[REPEAT, 'for (;;) await poll();']], why: 'three polls in 160 ms' },
    'a cursor that is undefined': {
      code: [['reply.cursor', 'response.cursor']],
      why: 'after must be a number',
    },
    'showing the whole list': { code: [['show(event)', 'show(reply.events)']], why: 'one event at a time' },
    'nothing sent': { code: '', why: 'never sent a poll' },
  },
});
