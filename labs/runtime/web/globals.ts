import type { World } from '@/lib/sim/demo';
import type { LabConsole } from './console';
import { createEventSource } from './event-source';
import { createFetch, type Hosts } from './fetch';
import { LabRequest } from './request';
import { LabResponse } from './response';
import type { Timers } from './timers';

/** The date on which every run starts. */
export const EPOCH = Date.UTC(2026, 6, 28, 9);

function simulatedDate(now: () => number): DateConstructor {
  return new Proxy(Date, {
    construct: (real, args, target) => Reflect.construct(real, args.length > 0 ? args : [now()], target),
    apply: (real) => new real(now()).toString(),
    get: (real, key) => (key === 'now' ? now : Reflect.get(real, key)),
  });
}

function seededCrypto(random: () => number): object {
  const below = (limit: number): number => Math.floor(random() * limit);
  return {
    getRandomValues(array: ArrayBufferView): ArrayBufferView {
      const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
      bytes.set(bytes.map(() => below(256)));
      return array;
    },
    randomUUID: () =>
      'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (digit) =>
        (digit === 'x' ? below(16) : 8 + below(4)).toString(16),
      ),
  };
}

/** Sets properties, and returns a function that puts back what was there. */
function override(target: object, values: object): () => void {
  const before = Object.keys(values).map(
    (key) => [key, Object.getOwnPropertyDescriptor(target, key)] as const,
  );
  for (const [key, value] of Object.entries(values))
    Reflect.defineProperty(target, key, { value, configurable: true, writable: true });
  return () => {
    for (const [key, descriptor] of before)
      if (descriptor) Reflect.defineProperty(target, key, descriptor);
      else Reflect.deleteProperty(target, key);
  };
}

/**
 * Puts time, chance, the network and the console on the simulation, and returns a function that undoes it.
 * The real globals are replaced, and not only hidden from the learner's files, because the SDK uses them too.
 */
export function simulateGlobals(
  { clock, random }: World,
  timers: Timers,
  hosts: Hosts,
  console: LabConsole,
): () => void {
  const undos = [
    override(globalThis, {
      ...timers.globals,
      Date: simulatedDate(() => EPOCH + clock.now()),
      Request: LabRequest,
      Response: LabResponse,
      fetch: createFetch(hosts),
      EventSource: createEventSource(hosts, clock),
      console,
    }),
    override(Math, { random: random('Math.random') }),
    override(crypto, seededCrypto(random('crypto'))),
    override(performance, { now: () => clock.now() }),
    override(AbortSignal, {
      timeout(ms: number): AbortSignal {
        const controller = new AbortController();
        const reason = new DOMException('The operation timed out.', 'TimeoutError');
        timers.globals.setTimeout(() => controller.abort(reason), ms);
        return controller.signal;
      },
    }),
    // The SDK's own frames would otherwise push the learner's line out of a stack trace.
    override(Error, { stackTraceLimit: 50 }),
  ];
  return () => undos.forEach((undo) => undo());
}
