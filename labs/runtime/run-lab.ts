import { judge, type Verdict } from '@/lib/exercise/goal';
import { isSolved, MAX_CODE_CHARS, type LabJob, type LabResult, type Problem } from '@/lib/exercise/lab';
import { readHistory } from '@/lib/trace/history';
import { compile } from './compile';
import type { Lab, LabCase } from './define-lab';
import type { Libraries } from './modules';
import { CodeError, problemOf } from './problem';
import { CaseRun } from './run-case';

/** What the runtime needs from the place where it runs: a worker, or Node. */
export interface Host {
  libraries: Libraries;
  /** Passes on each error that nothing caught, until the function that it returns is called. */
  watchErrors(listener: (error: unknown, fromPromise: boolean) => void): () => void;
  onCase?(): void;
  /** Called once. With `stillRunning`, the code has passed a limit and may never return, so the host should end it. */
  report(result: LabResult, stillRunning: boolean): void;
}

const REJECTED = 'A promise was rejected, and nothing caught the error. ';

function verdictsOf({ goals }: Lab, cases: LabCase<unknown>[], runs: CaseRun[]): Verdict[] {
  const histories = runs.map(({ record }) => readHistory(record.trace));
  return goals.map((goal) => {
    for (const [run, history] of histories.entries()) {
      const { text, miss } = judge(goal, history, cases[run]?.input);
      if (miss) return { text, miss: { ...miss, run } };
    }
    return { text: goal.text };
  });
}

/** Runs the code once for each of the lab's cases, and judges the traces. */
export async function runLab(lab: Lab, { files, input }: Omit<LabJob, 'lab'>, host: Host): Promise<void> {
  const cases = input === undefined ? lab.cases : [{ name: 'Your run', input }];
  const runs: CaseRun[] = [];
  let failure: Problem | undefined;
  let suspect: Problem | undefined;
  let reported = false;
  const records = (): LabResult['runs'] => runs.map(({ record }) => record);
  const report = (result: LabResult, stillRunning = false): void => {
    if (!reported) host.report(result, stillRunning);
    reported = true;
  };
  const stopped = (problem: Problem, atLimit = false): void =>
    report(
      { runs: records().filter(({ trace }) => trace.entries.length > 0), verdicts: [], problem },
      atLimit,
    );
  const stopWatching = host.watchErrors(
    (error, fromPromise) => (failure ??= problemOf(error, lab.files, fromPromise ? REJECTED : '')),
  );
  try {
    if (Object.values(files).join('').length > MAX_CODE_CHARS)
      throw new CodeError(`The code is too long. A lab can run up to ${MAX_CODE_CHARS / 1000} kB of it.`);
    const compiled = new Map(Object.entries(files).map(([file, text]) => [file, compile(file, text)]));
    for (const labCase of cases) {
      if (reported) break;
      host.onCase?.();
      const run = new CaseRun(lab, labCase, {
        failed: (problem) => (failure ??= problem),
        suspected: (problem) => (suspect ??= problem),
        stopped,
      });
      runs.push(run);
      await run.play(compiled, host.libraries);
    }
    // A rejection that nothing handles is announced in a task of its own.
    await new Promise((resolve) => setTimeout(resolve));
    if (reported) return;
    const result = { runs: records(), verdicts: verdictsOf(lab, cases, runs), problem: failure };
    await runs.at(-1)?.runLeftoverTimers();
    report(isSolved(result) ? result : { ...result, problem: result.problem ?? suspect });
  } catch (error) {
    stopped(problemOf(error, lab.files));
  } finally {
    stopWatching();
  }
}
