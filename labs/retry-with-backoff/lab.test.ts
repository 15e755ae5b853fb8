import { testLab } from '@/test/labs';
import lab from '.';

const JITTER = 'Math.random() * backoffMs';
const BACKOFF = '1000 * 2 ** (attempt - 1)';

testLab('retry-with-backoff', lab, {
  start: /gave up after 6 attempts in 490 ms, but the server was down for 2 s[^]*doesn’t wait/,
  others: {
    'decorrelated jitter, with recursion and an error at the end': `
      export async function fetchWithRetries(url, left = 5, before = 1000) {
        const response = await fetch(url);
        if (response.ok) return response;
        if (!left) throw new Error('Still down');
        const ms = Math.min(30_000, 1000 + Math.random() * (before * 3 - 1000));
        await new Promise((done) => setTimeout(done, ms));
        return fetchWithRetries(url, left - 1, ms);
      }`,
    'equal jitter': [[JITTER, 'backoffMs / 2 + (Math.random() * backoffMs) / 2']],
    'a little jitter on top': [[JITTER, 'backoffMs + Math.random() * 100']],
    'a limit on the wait': [[BACKOFF, `Math.min(${BACKOFF}, 5000)`]],
    'a first wait of two seconds': [[BACKOFF, '1000 * 2 ** attempt']],
    'the lesson’s backoff': [[BACKOFF, 'Math.min(250 * 2 ** attempt, 10_000)']],
  },
  hardCoded: { code: [[JITTER, '2000']], why: 'they waited 2 s, then 2 s' },
  mistakes: {
    'no jitter': { code: [[JITTER, 'backoffMs']], why: 'They all sent attempt 2 at the same moment.' },
    'a millisecond of jitter': {
      code: [[JITTER, 'Math.random() + backoffMs']],
      why: 'Pick each wait at random',
    },
    'jitter with no backoff': { code: [[BACKOFF, '3000']], why: 'Double the wait' },
    'seconds in place of milliseconds': { code: [['1000 * ', '']], why: 'gave up after 6 attempts' },
    'no await': { code: [['await new', 'new']], why: 'doesn’t wait between attempts' },
    'no limit': { code: [[/if \(attempt.*/, '']], why: 'attempts, and the limit is 6' },
    'no limit and no wait': { code: [[/if \(attempt[^]*ms\)\);/, '']], why: 'made 10 attempts' },
  },
});
