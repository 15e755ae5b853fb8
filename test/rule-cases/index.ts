import type { Cases } from './cases';
import { FEATURE_CASES } from './features';
import { MESSAGE_CASES } from './messages';
import { MODERN_CASES } from './modern';
import { SESSION_CASES } from './sessions';
import { SHAPE_CASES } from './shapes';
import { TRANSPORT_CASES } from './transports';

export const CASES: Cases = {
  ...MESSAGE_CASES,
  ...SHAPE_CASES,
  ...SESSION_CASES,
  ...FEATURE_CASES,
  ...TRANSPORT_CASES,
  ...MODERN_CASES,
};
