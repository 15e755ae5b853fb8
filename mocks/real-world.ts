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
