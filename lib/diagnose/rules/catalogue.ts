import type { Rule } from '../rule';
import { CANCELLING_RULES } from './cancelling';
import { ENVELOPE_RULES } from './envelope';
import { FEATURE_RULES } from './features';
import { HEADER_RULES } from './headers';
import { HTTP_RULES } from './http';
import { ID_RULES } from './ids';
import { LIFECYCLE_RULES } from './lifecycle';
import { LISTENING_RULES } from './listening';
import { METHOD_RULES } from './method-names';
import { MODERN_RULES } from './modern';
import { PARAMS_RULES } from './params-shape';
import { PROGRESS_RULES } from './progress';
import { RESULT_RULES } from './result-shape';
import { ROUND_TRIP_RULES } from './round-trips';
import { SESSION_RULES } from './sessions';
import { STDIO_RULES } from './stdio';

/** What the specification demands. */
export const CATALOGUE: Rule[] = [
  ...ENVELOPE_RULES,
  ...ID_RULES,
  ...METHOD_RULES,
  ...PARAMS_RULES,
  ...RESULT_RULES,
  ...LIFECYCLE_RULES,
  ...CANCELLING_RULES,
  ...PROGRESS_RULES,
  ...FEATURE_RULES,
  ...STDIO_RULES,
  ...HTTP_RULES,
  ...SESSION_RULES,
  ...HEADER_RULES,
  ...MODERN_RULES,
  ...ROUND_TRIP_RULES,
  ...LISTENING_RULES,
];
