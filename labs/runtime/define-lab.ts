import type { Goal } from '@/lib/exercise/goal';
import type { LabInfo, LabScene } from '@/lib/exercise/lab';
import type { Actor } from '@/lib/trace/format';
import type { Stage } from './stage';

export interface LabCase<Input> {
  /** Tells this run from the others, such as "Two cuts in a row". */
  name: string;
  input: Input;
}

/** The code of a lab. Its words are in `lab.yaml`. */
export interface Lab<Input = unknown> extends Omit<LabScene, 'notes'>, Pick<LabInfo, 'program'> {
  /** The files that the learner edits. Each is in the lab's `start/` and `solution/`. */
  files: string[];
  /** The files that the learner can only read. Each is in the lab's `start/`, or in `labs/shared/`. */
  given?: string[];
  /** They stand from left to right in this order. */
  actors: Actor[];
  notes?: LabScene['notes'];
  /** The first is the example that the text describes. The others differ from it, so that a hard-coded answer fails. */
  cases: LabCase<Input>[];
  /** Plays everyone but the learner. The run ends when this does. */
  play(stage: Stage, input: Input): Promise<void>;
  /** A goal is met if it holds in every case. */
  goals: Goal<Input>[];
}

export function defineLab<Input>(lab: Lab<Input>): Lab<Input> {
  return lab;
}
