import { testLab } from '@/test/labs';
import lab from '.';

const TIMER = 'timer = setInterval(ping, 15000);';

testLab('keep-alive', lab, {
  start: /sent nothing for 60 seconds[^]*no heartbeat/,
  others: {
    'a loop that checks the request’s signal': [
      [
        TIMER,
        `(async () => {
          while (!request.signal.aborted) { ping(); await new Promise((go) => setTimeout(go, 20000)); }
        })();`,
      ],
    ],
    'a chain of timeouts, and a bare colon': [
      [': ping\\n\\n', ':\\n'],
      [TIMER, 'const next = () => { ping(); timer = setTimeout(next, 1000); }; next();'],
    ],
    'a named event that the page doesn’t listen for': [[': ping', 'event: ping\\ndata: {}']],
  },
  hardCoded: {
    code: [['setInterval(ping, 15000)', 'setTimeout(ping, 25000)']],
    why: 'sent nothing for 30 seconds',
  },
  mistakes: {
    'too slow for some proxies': { code: [['15000', '45000']], why: 'sent nothing for 30 seconds' },
    'a heartbeat that is an event': { code: [[': ping', 'data: ping']], why: 'an event that says `ping`' },
    'a timer that is never cleared': {
      code: [['clearInterval(timer);', '']],
      why: 'your timer is still running',
    },
    'a timer that hides its errors': {
      code: [[TIMER, 'setInterval(() => { try { ping(); } catch {} }, 15000);']],
      why: 'your timer is still running',
    },
    'no unsubscribing': { code: [['stop();', '']], why: 'your feed listener is still running' },
    'a comment that swallows the next event': {
      code: [
        [': ping\\n\\n', ': ping'],
        ['id: ${id}\\n', ''],
      ],
      why: 'found no event',
    },
  },
});
