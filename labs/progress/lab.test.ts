import { testLab } from '@/test/labs';
import lab from '.';

testLab('progress', lab, {
  start: 'The app waited 4 seconds, and got no `notifications/progress`.',
  others: {
    percentages: [
      ['progress: sent', 'progress: Math.round((100 * sent) / open.length)'],
      ['total: open.length', "total: 100, message: 'Sending'"],
    ],
    'a report before each reminder, with no await': [
      [/await sendReminder\(ticket\);\s+sent \+= 1;/, ''],
      [/await ctx.mcpReq.notify/, 'ctx.mcpReq.notify'],
      [/\}\s+const text = `Reminders/, 'await sendReminder(ticket); sent++; } const text = `Reminders'],
    ],
  },
  hardCoded: { code: [['total: open.length', 'total: 2']], why: /five open tickets. The report says/ },
  mistakes: {
    'no check for the token': {
      code: [['progressToken !== undefined', 'true']],
      why: 'sent a report anyway',
    },
    'the example’s numbers': {
      code: [
        ['progress: sent', 'progress: 3'],
        ['total: open.length', 'total: 10'],
      ],
      why: 'It must go up',
    },
    'all tickets as the total': { code: [['total: open.length', 'total: tickets.length']], why: '2 of 3' },
    'no total': { code: [['total: open.length,', '']], why: '`total` is `missing`' },
    'a token of its own': { code: [['progressToken,', "progressToken: 'mine',"]], why: 'ignored the report' },
    'only at the end': {
      code: [['progressToken !== undefined', 'progressToken && sent === open.length']],
      why: 'no report in between',
    },
    'no ?. after _meta': { code: [['ctx.mcpReq._meta?.', 'ctx._meta.']], why: /progressToken/ },
  },
});
