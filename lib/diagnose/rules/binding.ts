import type { Features } from '../../protocol/mcp/revisions';
import type { Rule } from '../rule';

// Where a rule binds, and how firmly.

type Has = (features: Features) => boolean;

export const always: Has = () => true;
export const legacy: Has = ({ era }) => era === 'legacy';
export const modern: Has = ({ era }) => era === 'modern';

export const must =
  (has: Has): Rule['severity'] =>
  (features) =>
    has(features) ? 'error' : undefined;

export const should =
  (has: Has): Rule['severity'] =>
  (features) =>
    has(features) ? 'warning' : undefined;

/** Keeping to what was agreed was a SHOULD before it became a MUST. */
export const asAgreed: Rule['severity'] = ({ keepsToCapabilities }) =>
  keepsToCapabilities === 'must' ? 'error' : 'warning';

export const inLab = (story: string): Rule['replay'] => ({ demo: 'fault-lab', story });
