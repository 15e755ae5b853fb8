import type { Clock } from '@/lib/protocol/clock';

export const realClock: Clock = {
  now: () => performance.now(),
  after(ms, task) {
    const timer = setTimeout(task, ms);
    return () => clearTimeout(timer);
  },
  track: (work) => work,
};

/** An id that others cannot guess. */
export function secureId(): string {
  return crypto.randomUUID();
}

/** 256 random bits, in hex. */
export function secureSecret(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}

/** A browser withholds it from a page that came by plain HTTP from another machine. */
export function hasWebCrypto(): boolean {
  return crypto.subtle !== undefined;
}
