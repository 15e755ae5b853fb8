import type { Goal } from '@/lib/exercise/goal';
import type { Revision } from '@/lib/protocol/mcp/revisions';
import type { View, World } from '@/lib/sim/demo';

/** Who the reader plays, and the real peer that they face. */
export interface Stage {
  side: 'client' | 'server';
  revision?: Revision;
  /** In place of the diagram and the inspector. */
  views?: View[];
  /** Puts the texts of the boxes on the wire. It rejects, with a message for people, if one cannot be sent. */
  play(world: World, texts: string[]): Promise<unknown>;
}

/** Backticks mark code in all its prose. */
export interface Challenge {
  /** It is in people's links and saved progress, so it never changes. */
  id: string;
  title: string;
  /** The slug of the lesson that teaches it. That lesson's page ends with a link to it. */
  lesson: string;
  task: string;
  stage: Stage;
  boxes: { label: string; start: string; solution: string }[];
  goals: Goal[];
  /** From a nudge to nearly the answer. */
  hints: string[];
  /** Shown once it is solved. */
  moral: string;
}
