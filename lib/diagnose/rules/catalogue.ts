import type { Rule } from '../rule';
import { CACHING_RULES } from './caching';
import { CANCELLING_RULES } from './cancelling';
import { DISCOVERY_RULES } from './discovery';
import { ENVELOPE_RULES } from './envelope';
import { HEADER_RULES } from './headers';
import { HOST_SCHEMA_RULES } from './host-schemas';
import { HTTP_RULES } from './http';
import { HTTP_REPLY_RULES } from './http-replies';
import { ID_RULES } from './ids';
import { LIFECYCLE_RULES } from './lifecycle';
import { LISTENING_RULES } from './listening';
import { METHOD_RULES } from './method-names';
import { MODERN_RULES } from './modern';
import { PARAM_HEADER_RULES } from './param-headers';
import { PARAMS_RULES } from './params-shape';
import { PROGRESS_RULES } from './progress';
import { RESOURCE_RULES } from './resources';
import { RESULT_RULES } from './result-shape';
import { ROUND_TRIP_RULES } from './round-trips';
import { SESSION_RULES } from './sessions';
import { STDIO_RULES } from './stdio';
import { TASK_RULES } from './tasks';
import { TOOL_NAME_RULES } from './tool-names';
import { TOOL_OUTPUT_RULES } from './tool-output';
import { TOOL_SCHEMA_RULES } from './tool-schemas';

/** What the specification demands, and what the official SDK and the major hosts refuse. */
export const CATALOGUE: Rule[] = [
  ...ENVELOPE_RULES,
  ...ID_RULES,
  ...METHOD_RULES,
  ...PARAMS_RULES,
  ...RESULT_RULES,
  ...LIFECYCLE_RULES,
  ...DISCOVERY_RULES,
  ...CANCELLING_RULES,
  ...PROGRESS_RULES,
  ...TOOL_NAME_RULES,
  ...TOOL_SCHEMA_RULES,
  ...HOST_SCHEMA_RULES,
  ...TOOL_OUTPUT_RULES,
  ...RESOURCE_RULES,
  ...STDIO_RULES,
  ...HTTP_RULES,
  ...HTTP_REPLY_RULES,
  ...SESSION_RULES,
  ...HEADER_RULES,
  ...PARAM_HEADER_RULES,
  ...MODERN_RULES,
  ...CACHING_RULES,
  ...ROUND_TRIP_RULES,
  ...TASK_RULES,
  ...LISTENING_RULES,
];
