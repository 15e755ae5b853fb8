import { quote, type Said } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { unlessExpected } from '@/lib/sim/expected';
import { count } from '@/lib/trace/describe';
import type { History } from '@/lib/trace/history';
import { Assistant } from '../parts/assistant';
import { CLIENT, YOUR_SERVER } from '../parts/cast';
import { drawCall, drawnCalls, type DrawnCall } from '../parts/drawn-calls';
import { argumentsOf, callsTo, workingResult } from '../parts/mcp-evidence';
import { mcpServer } from '../parts/mcp-server';
import { defineLab } from '../runtime/define-lab';

interface Call {
  paymentId: string;
  amount: number;
  /** The connection is cut this long after the call is sent. */
  cutAfterMs?: number;
}

interface Input {
  calls: Call[];
  /** Introduces a miss. */
  story: string;
  overlaps?: true;
}

const TOOL = 'pay';
const CHARGED = 'charged';
/** By then the bank has answered, and the tool's reply is on its way. */
const REPLY_IN_FLIGHT_MS = 580;
const BANK_BUSY_MS = 200;
const PAUSE_MS = 100;
/** Lets a charge that nobody waited for reach the statement. */
const SETTLE_MS = 600;

interface Payment {
  id: string;
  amount: number;
  calls: Said[];
  charges: DrawnCall[];
}

/** Each payment, with its calls and the charges that followed them. */
function paymentsOf(history: History, input: Input): Payment[] {
  const calls = callsTo(history, TOOL);
  const charges = drawnCalls(history, 'bank');
  const idOf = (call?: Said): unknown => call && argumentsOf(call).paymentId;
  const amounts = new Map(input.calls.map(({ paymentId, amount }) => [paymentId, amount]));
  return [...amounts].map(([id, amount]) => ({
    id,
    amount,
    calls: calls.filter((call) => idOf(call) === id),
    charges: charges.filter(
      ({ packet }) => idOf(calls.findLast((call) => call.packet.endAt <= packet.at)) === id,
    ),
  }));
}

function needOneCharge(history: History, input: Input): void {
  for (const { id, calls, charges } of paymentsOf(history, input)) {
    need(charges.length > 0, `${input.story}Payment \`${id}\` was never charged.`, calls[0]?.packet);
    need(
      charges.length === 1,
      `${input.story}Payment \`${id}\` was charged ${count(charges.length, 'time')}. ${
        input.overlaps
          ? 'Store the promise before you await it.'
          : 'Remember its ID in a `Map` outside `createServer`, and look there first.'
      }`,
      charges[1]?.packet,
    );
  }
}

function needFirstReceipt(history: History, input: Input): void {
  for (const { id, calls, charges } of paymentsOf(history, input)) {
    const last = calls.at(-1);
    need(last, `Payment \`${id}\` was never sent, because an earlier call didn’t finish.`);
    const { text, packet } = workingResult(history, last);
    const receipt = charges[0]?.outcome?.value;
    need(
      receipt,
      `${input.story}Payment \`${id}\` has no receipt of its own, but you answered ${quote(text)}.`,
      packet,
    );
    need(
      text.includes(String(receipt)),
      `${input.story}The first receipt for \`${id}\` was ${quote(receipt)}, but you answered ${quote(text)}.`,
      packet,
    );
  }
}

export default defineLab<Input>({
  program: 'mcp-server',
  files: ['server.js'],
  given: ['bank.js'],
  actors: [CLIENT, YOUR_SERVER, { id: 'bank', name: 'Bank', role: 'third', icon: 'cloud' }],
  you: 'server',
  views: [
    { type: 'sequence' },
    { type: 'board', title: 'The customer’s card', mark: CHARGED, empty: 'No charges yet.', prose: true },
    { type: 'inspector' },
  ],
  cases: [
    {
      name: 'A lost reply',
      input: {
        story: '',
        calls: [
          { paymentId: 'p-71', amount: 20, cutAfterMs: REPLY_IN_FLIGHT_MS },
          { paymentId: 'p-71', amount: 20 },
        ],
      },
    },
    {
      name: 'Two payments of the same amount',
      input: {
        story: 'We also made two different payments of $35, and then retried the first. ',
        calls: [
          { paymentId: 'p-80', amount: 35, cutAfterMs: REPLY_IN_FLIGHT_MS },
          { paymentId: 'p-81', amount: 35 },
          { paymentId: 'p-80', amount: 35 },
        ],
      },
    },
    {
      name: 'A retry while the bank is working',
      input: {
        story: 'We also retried while the bank was still working on the first call. ',
        overlaps: true,
        calls: [
          { paymentId: 'p-95', amount: 12, cutAfterMs: BANK_BUSY_MS },
          { paymentId: 'p-95', amount: 12 },
        ],
      },
    },
  ],

  async play(stage, { calls }) {
    const { bank } = await stage.load<{ bank: { charge(amount: unknown): Promise<string> } }>('bank.js');
    const { charge } = bank;
    let charges = 0;
    const payments = new Set(calls.map(({ paymentId }) => paymentId)).size;
    bank.charge = (amount) =>
      drawCall(stage, ['server', 'bank'], `charge(${JSON.stringify(amount)})`, amount, async () => {
        const receipt = await charge(amount);
        stage.mark('bank', CHARGED, {
          heading: `$${amount}`,
          text: `Receipt ${receipt}`,
          fault: ++charges > payments,
        });
        return receipt;
      });
    const { client } = new Assistant(stage, await mcpServer(stage, 'server.js'));
    await client.listTools().catch(unlessExpected);
    for (const { cutAfterMs, ...args } of calls) {
      const cut = cutAfterMs && stage.sleep(cutAfterMs).then(() => stage.network.cut('client', 'server'));
      await Promise.all([client.callTool(TOOL, args).catch(unlessExpected), cut]);
      await stage.sleep(PAUSE_MS);
    }
    await stage.sleep(SETTLE_MS);
  },

  goals: [
    {
      text: 'Each payment is charged once',
      check(history, input) {
        if (input.overlaps) return;
        needOneCharge(history, input);
        for (const { id, amount, charges } of paymentsOf(history, input))
          need(
            charges[0]?.input === amount,
            `${input.story}Payment \`${id}\` is for $${amount}, but the bank was asked for ${quote(charges[0]?.input)}.`,
            charges[0]?.packet,
          );
      },
    },
    {
      text: 'A retry gets the first receipt',
      check: (history, input) => void (input.overlaps || needFirstReceipt(history, input)),
    },
    {
      text: 'An early retry waits for the first charge',
      check(history, input) {
        if (!input.overlaps) return;
        needOneCharge(history, input);
        needFirstReceipt(history, input);
      },
    },
  ],
});
