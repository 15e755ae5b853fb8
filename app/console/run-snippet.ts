export interface Output {
  text: string;
  failed?: boolean;
}

const AsyncFunction = (async () => {}).constructor as new (
  ...parts: string[]
) => (...values: unknown[]) => Promise<void>;

function show(value: unknown): string {
  if (typeof value !== 'object' || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value);
  } catch {
    return String(value);
  }
}

/** Runs the reader's own code, with its console going to `print`. Aborting closes the streams and timers that it started. */
export async function runSnippet(
  code: string,
  print: (output: Output) => void,
  signal: AbortSignal,
): Promise<void> {
  const atStop = (task: () => void): void =>
    signal.aborted ? task() : signal.addEventListener('abort', task);
  const printer =
    (failed: boolean) =>
    (...values: unknown[]): void => {
      if (!signal.aborted) print({ text: values.map(show).join(' '), failed });
    };
  const stoppable =
    (start: Window['setTimeout']) =>
    (task: () => void, ms?: number): number => {
      const timer = start(task, ms);
      atStop(() => clearTimeout(timer));
      return timer;
    };
  const globals = {
    console: {
      ...console,
      log: printer(false),
      info: printer(false),
      warn: printer(true),
      error: printer(true),
    },
    setTimeout: stoppable(window.setTimeout),
    setInterval: stoppable(window.setInterval),
    EventSource: class extends EventSource {
      constructor(url: string, options?: EventSourceInit) {
        super(url, options);
        atStop(() => this.close());
      }
    },
  };
  try {
    await new AsyncFunction(...Object.keys(globals), code)(...Object.values(globals));
  } catch (error) {
    printer(true)(error);
  }
}
