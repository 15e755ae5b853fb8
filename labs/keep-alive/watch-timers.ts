type SetTimer = (task: unknown, ...rest: unknown[]) => unknown;

/**
 * Calls `onFired` after each timer that the learner's code sets from now on. It wraps the simulated timers,
 * which are thrown away when the run ends.
 */
export function watchTimers(onFired: (threw: boolean) => void): void {
  const watched = (task: unknown): unknown =>
    typeof task !== 'function'
      ? task
      : (...args: unknown[]): void => {
          let threw = true;
          try {
            task(...args);
            threw = false;
          } finally {
            onFired(threw);
          }
        };
  for (const name of ['setTimeout', 'setInterval'] as const) {
    const set = globalThis[name] as SetTimer;
    Reflect.set(globalThis, name, (task: unknown, ...rest: unknown[]) => set(watched(task), ...rest));
  }
}
