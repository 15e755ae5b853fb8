/** One line of the speed table. */
export interface Row {
  work: string;
  ours: string;
  peer: string;
  ratio: string;
  /** A row without one is for information. */
  target?: { text: string; met: boolean };
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}
