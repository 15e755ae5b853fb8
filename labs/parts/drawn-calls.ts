import { quote } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { shorten, tryParse } from '@/lib/trace/describe';
import type { History, Message } from '@/lib/trace/history';
import { isBug, print } from '../runtime/problem';
import type { Stage } from '../runtime/stage';

// Function calls inside one program, drawn as arrows, and what goals ask about them.

const MAX_LABEL_CHARS = 30;

function labelOf(value: unknown): string {
  const text = typeof value === 'string' ? `“${value.replaceAll('\n', ' ')}”` : print(value);
  return `returns ${shorten(text, MAX_LABEL_CHARS)}`;
}

/** Draws a call to or from the learner's code. It rejects with an `Error`, whatever `work` throws. */
export function drawCall<T>(
  stage: Stage,
  [from, to]: [from: string, to: string],
  name: string,
  input: unknown,
  work: () => T | Promise<T>,
  label: (value: T) => string = labelOf,
): Promise<T> {
  const watched = async (): Promise<T> => {
    try {
      return await work();
    } catch (error) {
      if (isBug(error)) stage.suspect(error);
      throw error instanceof Error ? error : new Error(print(error));
    }
  };
  return stage.network.call(from, to, name, input, watched, label);
}

export interface Outcome {
  packet: Message;
  threw: boolean;
  /** What the function returned, or the message of its error. */
  value: unknown;
}

export interface DrawnCall<Input = unknown> {
  packet: Message;
  name: string;
  input: Input;
  /** It has none if the run ended first. */
  outcome?: Outcome;
}

/** The calls that the actor `to` received, in order. */
export function drawnCalls<Input = unknown>({ messages }: History, to: string): DrawnCall<Input>[] {
  return messages.flatMap((packet) => {
    if (packet.part !== 'call' || packet.to !== to) return [];
    const back = messages.find(({ part, exchange }) => part === 'return' && exchange === packet.exchange);
    const outcome =
      back?.part === 'return'
        ? { packet: back, threw: !!back.failed, value: tryParse(back.text) }
        : undefined;
    return { packet, name: packet.name, input: tryParse(packet.text) as Input, outcome };
  });
}

/** How a call ended. A call that is missing was never made, because an earlier one didn't end. */
export function outcomeOf(call: DrawnCall | undefined): Outcome {
  need(call, 'An earlier call to your code never finished, so we couldn’t try this.');
  need(call.outcome, `The call ${quote(call.name)} never finished.`, call.packet);
  return call.outcome;
}

/** For example, "returned `42`". */
export function inWords({ threw, value }: Outcome): string {
  if (threw) return `threw the error ${quote(value)}`;
  return `returned ${value === '' ? 'an empty string' : quote(value)}`;
}

/** Whether a message was sent while a call was running. */
export function isDuring({ packet, outcome }: DrawnCall, { order }: Message): boolean {
  return order > packet.order && order < (outcome?.packet.order ?? Infinity);
}
