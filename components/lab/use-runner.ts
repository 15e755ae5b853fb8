import { useEffect, useRef, useState } from 'react';
import { filesOf, workerOf, type Files, type LabInfo, type LabResult } from '@/lib/exercise/lab';
import { Sandbox } from './sandbox';

export interface Runner {
  /** The newest result. Until something has run, it is the lab's opening. */
  result: LabResult;
  /** The files that gave that result. */
  ranFiles: Files;
  running: boolean;
  /** Gives the result, or nothing if a newer run has taken this one's place. It never rejects. */
  run(files: Files, input?: unknown): Promise<LabResult | undefined>;
}

/** Runs a lab's code in a sandbox that lasts as long as the component. `runtimeUrl` is the folder `lab-runtime/`. */
export function useRunner(
  lab: Pick<LabInfo, 'id' | 'track' | 'files' | 'opening'>,
  runtimeUrl: string,
): Runner {
  const [last, setLast] = useState({ result: lab.opening, ranFiles: filesOf(lab, 'start') });
  const [running, setRunning] = useState(false);
  const [startFiles] = useState(last.ranFiles);
  const worker = workerOf(lab);
  const sandbox = useRef<Sandbox>(undefined);
  const newest = useRef<Promise<LabResult | undefined>>(undefined);

  useEffect(() => {
    const made = new Sandbox(new URL(runtimeUrl, document.baseURI).href, worker);
    sandbox.current = made;
    made.warm(startFiles);
    return () => {
      newest.current = undefined;
      made.close();
    };
  }, [runtimeUrl, worker, startFiles]);

  async function run(files: Files, input?: unknown): Promise<LabResult | undefined> {
    setRunning(true);
    // Runs take turns, and one that is still waiting is skipped if a newer one has been asked for.
    const mine: Promise<LabResult | undefined> = Promise.resolve(newest.current).then(() =>
      newest.current === mine ? sandbox.current?.run({ lab: lab.id, files, input }) : undefined,
    );
    newest.current = mine;
    const result = await mine;
    if (newest.current !== mine) return undefined;
    setRunning(false);
    if (result) setLast({ result, ranFiles: files });
    return result;
  }

  return { ...last, running, run };
}
