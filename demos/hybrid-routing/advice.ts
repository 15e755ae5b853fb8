import type { KnobsOf } from '@/lib/sim/define-demo';
import type { Knob } from '@/lib/sim/demo';
import type { Place } from '@/servers/infra/hybrid-router';

export type Arrangement = Place | 'hybrid';

const NO_OR_YES = { no: 'No', yes: 'Yes' };

export const QUESTIONS = {
  data: {
    label: 'Where is the data?',
    options: { device: 'Device', service: 'Online', both: 'Both' },
    initial: 'device',
  },
  users: { label: 'Who uses it?', options: { few: 'A few people', many: 'Many' }, initial: 'few' },
  offline: { label: 'Needed offline?', options: NO_OR_YES, initial: 'yes' },
  secret: { label: 'Needs a secret API key?', options: NO_OR_YES, initial: 'yes' },
  heavy: { label: 'Too heavy for a laptop?', options: NO_OR_YES, initial: 'no' },
} satisfies Record<string, Knob>;

export type Answers = KnobsOf<typeof QUESTIONS>;

export interface Reason {
  question: keyof typeof QUESTIONS;
  answers: string[];
  needs: Place;
  because: string;
}

// #region advice
const REASONS: Reason[] = [
  {
    question: 'data',
    answers: ['device', 'both'],
    needs: 'local',
    because: 'Only a local program can reach the user’s files.',
  },
  {
    question: 'offline',
    answers: ['yes'],
    needs: 'local',
    because: 'It works offline, if its data is local too.',
  },
  {
    question: 'data',
    answers: ['service', 'both'],
    needs: 'remote',
    because: 'You decide who can see the online data.',
  },
  {
    question: 'users',
    answers: ['many'],
    needs: 'remote',
    because: 'One deploy updates every user.',
  },
  {
    question: 'secret',
    answers: ['yes'],
    needs: 'remote',
    because: 'Users can’t read your API key here.',
  },
  {
    question: 'heavy',
    answers: ['yes'],
    needs: 'remote',
    because: 'You can add bigger machines.',
  },
];

/** Reasons are not weighed: one for each side is enough to split the job. */
export function advise(given: Answers): { arrangement: Arrangement; reasons: Reason[] } {
  const reasons = REASONS.filter(({ question, answers }) => answers.includes(given[question]));
  const [only = 'local', other] = new Set(reasons.map(({ needs }) => needs));
  return { arrangement: other ? 'hybrid' : only, reasons };
}
// #endregion
