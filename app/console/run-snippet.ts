export interface Output {
  text: string;
  failed?: boolean;
}

const AsyncFunction = (async () => {}).constructor as new (
  ...parts: string[]
) => (...values: unknown[]) => Promise<void>;

/** The browser's own objects keep their fields where `JSON.stringify` does not look. */
function plain(_key: string, value: unknown): unknown {
  if (value instanceof Headers || value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Set) return [...value];
  if (value instanceof Response) return { status: value.status, headers: value.headers };
  if (value instanceof MessageEvent)
    return { type: value.type, lastEventId: value.lastEventId, data: value.data as unknown };
  return value instanceof Event ? { type: value.type } : value;
}

function show(value: unknown): string {
  if (typeof value !== 'object' || value instanceof Error || value instanceof Promise) return String(value);
  try {
    return JSON.stringify(value, plain);
  } catch {
    return String(value);
  }
}

/** An error in a callback cannot be traced to its snippet, so it goes to the one that was run last. */
let reportStray: ((error: unknown) => void) | undefined;

function catchStray(event: ErrorEvent | PromiseRejectionEvent): void {
  event.preventDefault();
  reportStray?.('reason' in event ? event.reason : event.error);
}

/** Runs the reader's own code, with its console going to `print`. Aborting ends the requests, streams and timers that it started. */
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
    fetch: (input: RequestInfo, init?: RequestInit) => fetch(input, { signal, ...init }),
    EventSource: class extends EventSource {
      constructor(url: string, options?: EventSourceInit) {
        super(url, options);
        atStop(() => this.close());
      }
    },
  };
  reportStray = printer(true);
  addEventListener('error', catchStray);
  addEventListener('unhandledrejection', catchStray);
  try {
    await new AsyncFunction(...Object.keys(globals), code)(...Object.values(globals));
  } catch (error) {
    printer(true)(error);
  }
}
