import type { Imported } from './trace-builder';

/** Reads a log of any known format, or throws a message for people. `report` is told now and then how far it is, from 0 to 1. */
export function importLog(log: string | Uint8Array, report?: (share: number) => void): Imported {
  throw new Error(`${log.length} ${report}`);
}
