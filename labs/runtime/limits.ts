import type { Clock } from '@/lib/protocol/clock';
import { Recorder } from '@/lib/sim/recorder';
import type { MarkData, Packet } from '@/lib/trace/format';

/** How much of each thing one run may use, and what the learner is told when it uses more. */
export const LIMITS = {
  timers: {
    most: 10_000,
    why: 'it ran more than 10,000 timers. Look for a timer that never ends, or one with no delay',
  },
  lines: { most: 1000, why: 'it printed more than 1,000 lines. Look for a console.log in a loop' },
  messages: {
    most: 2500,
    why: 'it caused more than 2,500 messages. Look for a loop that sends without waiting',
  },
  chars: { most: 5_000_000, why: 'its messages and output came to more than 5 MB' },
};

/** Counts something against its limit, and throws if that is too much. */
export type Spend = (what: keyof typeof LIMITS, amount?: number) => void;

/** `stop` hears of the first limit that is passed, before the code gets a chance to catch the error. */
export function createBudget(stop: (error: Error) => void): Spend {
  const spent = { timers: 0, lines: 0, messages: 0, chars: 0 };
  return (what, amount = 1) => {
    if ((spent[what] += amount) <= LIMITS[what].most) return;
    const error = new Error(`Your code was stopped, because ${LIMITS[what].why}.`);
    stop(error);
    throw error;
  };
}

export class LimitedRecorder extends Recorder {
  constructor(
    clock: Clock,
    private readonly spend: Spend,
  ) {
    super(clock);
  }

  override sent(exchange: number, from: string, to: string, packet: Packet, flightMs: number): number {
    this.spend('messages');
    this.spend('chars', packet.text.length + ('head' in packet ? JSON.stringify(packet.head).length : 0));
    return super.sent(exchange, from, to, packet, flightMs);
  }

  override mark(actor: string, name: string, data?: MarkData): void {
    this.spend('messages');
    this.spend('chars', JSON.stringify(data ?? '').length);
    super.mark(actor, name, data);
  }
}
