import { testLab } from '@/test/labs';
import lab from '.';

const CHECK = 'if (ctx.mcpReq.signal.aborted) break;';
const WHY = 'your tool went on to send a reminder for ticket 9.';

testLab('cancel', lab, {
  start: WHY,
  others: {
    throwing: [[CHECK, 'ctx.mcpReq.signal.throwIfAborted();']],
    'a listener': [
      [
        'let sent = 0;',
        "let sent = 0, stop; ctx.mcpReq.signal.addEventListener('abort', () => (stop = true));",
      ],
      [CHECK, 'if (stop) return { content: [] };'],
    ],
  },
  hardCoded: { code: [[CHECK, 'if (sent === 1) break;']], why: 'finished before it had sent a reminder' },
  mistakes: {
    'reading the signal once': {
      code: [
        ['let sent = 0;', 'let sent = 0; const { aborted } = ctx.mcpReq.signal;'],
        [CHECK, 'if (aborted) break;'],
      ],
      why: WHY,
    },
    'testing the signal itself': { code: [['signal.aborted', 'signal']], why: 'ended before the user' },
    'waiting for the signal first': {
      code: [[CHECK, 'await new Promise(() => {});']],
      why: 'no reminder at all',
    },
    'the wrong place for the signal': { code: [['ctx.mcpReq.signal', 'ctx.signal']], why: /aborted/ },
    'checking only with a token': {
      code: [
        [CHECK, ''],
        ['await ctx.mcpReq.notify', `${CHECK} await ctx.mcpReq.notify`],
      ],
      why: WHY,
    },
  },
});
