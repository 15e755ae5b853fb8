import type { ReactNode } from 'react';
import { Workbench } from '@/components/lab/workbench';
import { Playground } from '@/components/playground/playground';
import { PLAYGROUND, type LabInfo } from '@/lib/exercise/lab';

/** A lab or the playground, away from its own page. */
export function FramedLab({ lab }: { lab: LabInfo }): ReactNode {
  const Bench = lab.id === PLAYGROUND ? Playground : Workbench;
  const heading = (
    <div className="mb-2">
      <p className="text-tiny/5 font-semibold tracking-wide text-quiet uppercase">Wirewalk</p>
      <h1 className="font-serif text-xl font-semibold tracking-tight text-balance">{lab.title}</h1>
    </div>
  );
  return (
    <div className="overflow-hidden rounded-xl border">
      <Bench lab={lab} runtimeUrl="../lab-runtime/" heading={heading} />
    </div>
  );
}
