import type { Features } from '../../protocol/mcp/revisions';
import type { Rule } from '../rule';

// Where a rule binds, and how firmly.

type Has = (features: Features) => boolean;

export const always: Has = () => true;
export const legacy: Has = ({ era }) => era === 'legacy';
export const modern: Has = ({ era }) => era === 'modern';

export const streamable: Has = ({ http }) => http !== 'sse';
/** 2025-11-25 and later. The rules on JSON Schema and on well-known metadata came together with those on tool names. */
export const sinceFourth: Has = ({ limitsToolNames }) => limitsToolNames;

export const must =
  (has: Has): Rule['severity'] =>
  (features) =>
    has(features) ? 'error' : undefined;

export const should =
  (has: Has): Rule['severity'] =>
  (features) =>
    has(features) ? 'warning' : undefined;

/** An error in the revisions that have the rule, and a warning in those before them. */
export const shouldUntil =
  (has: Has): Rule['severity'] =>
  (features) =>
    has(features) ? 'error' : 'warning';

/** Keeping to what was agreed was a SHOULD before it became a MUST. */
export const asAgreed = shouldUntil(({ keepsToCapabilities }) => keepsToCapabilities === 'must');

export const TASKS_LESSON = '/learn/tasks/';

export const inLab = (story: string): Rule['replay'] => ({ demo: 'fault-lab', story });
