import { constants } from 'node:os';

const SIGNALS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM'] as const;

function exit(signal: NodeJS.Signals): never {
  process.exit(128 + constants.signals[signal]);
}

/** A signal would end this process without its `exit` event, which is when a server's processes are killed. */
export function exitOnSignals(): void {
  for (const signal of SIGNALS) process.off(signal, exit).on(signal, exit);
}
