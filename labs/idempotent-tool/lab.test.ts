import { testLab } from '@/test/labs';
import lab from '.';

const BODY = /if \(!payments[^]*payments\.get\(paymentId\);/;

testLab('idempotent-tool', lab, {
  start: /`p-71` was charged 2 times[^]*was `R-1001`, but you answered `Paid. Your receipt is R-1002.`/,
  others: {
    'an object, and ??=': [
      ['new Map()', '{}'],
      [BODY, 'const receipt = await (payments[paymentId] ??= bank.charge(amount));'],
    ],
    'a retry that polls for the receipt': [
      [
        BODY,
        `if (!payments.has(paymentId)) {
          payments.set(paymentId, null);
          payments.set(paymentId, await bank.charge(amount));
        }
        while (!payments.get(paymentId)) await new Promise((done) => setTimeout(done, 50));
        const receipt = payments.get(paymentId);`,
      ],
    ],
  },
  hardCoded: {
    code: [[BODY, 'const receipt = await (payments.only ??= bank.charge(amount));']],
    why: 'two different payments of $35, and then retried the first. Payment `p-81` was never charged.',
  },
  mistakes: {
    'a Map inside createServer': {
      code: [['const server =', 'const payments = new Map(); const server =']],
      why: 'outside `createServer`',
    },
    'storing the receipt after the await': {
      code: [['bank.charge', 'await bank.charge']],
      why: 'Store the promise before you await it.',
    },
    'no await': { code: [['await payments', 'payments']], why: '[object Promise]' },
    'refusing the retry': {
      code: [
        ['if (!payments', "if (payments.has(paymentId)) throw new Error('Already paid'); if (!payments"],
      ],
      why: 'The tool failed, and said `Already paid`',
    },
    'no Map': { code: [['const payments = new Map();', '']], why: 'payments is not defined' },
    'another name for the tool': { code: [["'pay'", "'charge'"]], why: 'never charged' },
  },
});
