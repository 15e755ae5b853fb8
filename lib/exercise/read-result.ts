import { isObject } from '../protocol/jsonrpc/message';
import { misfit, readTrace, text, type Shape } from '../trace/read';
import type { LabResult } from './lab';

/** Several times what the runtime's own limits allow. */
const MAX_RESULT_CHARS = 100_000_000;

const fits = (shape: Shape) => (value: unknown) => isObject(value) && misfit(value, shape) === undefined;
const optional = (check: Shape[string]) => (value: unknown) => value === undefined || check(value);
const listOf = (check: Shape[string]) => (value: unknown) => Array.isArray(value) && value.every(check);
const place = optional(Number.isFinite);

const isResult = fits({
  runs: listOf(fits({ name: text, endMs: Number.isFinite })),
  verdicts: listOf(fits({ text, miss: optional(fits({ why: text, packet: place, at: place, run: place })) })),
  problem: optional(fits({ message: text, file: optional(text), line: place })),
});

/** Reads what came out of the sandbox. The learner's code ran there, so it could be anything. */
export function readResult(json: unknown): LabResult {
  const result: unknown = typeof json === 'string' && json.length <= MAX_RESULT_CHARS && JSON.parse(json);
  if (!isResult(result)) throw new Error('It is not a lab’s result.');
  const { runs, verdicts, problem } = result as LabResult;
  return {
    runs: runs.map(({ name, endMs, trace }) => ({ name, endMs, trace: readTrace(JSON.stringify(trace)) })),
    verdicts,
    problem,
  };
}
