import type { Cases } from './cases';
import { DISCOVERY_CASES } from './discovery';
import { HTTP_REPLY_CASES } from './http-replies';
import { MESSAGE_CASES } from './messages';
import { MODERN_CASES } from './modern';
import { RESOURCE_CASES } from './resources';
import { SESSION_CASES } from './sessions';
import { SHAPE_CASES } from './shapes';
import { TASK_CASES } from './tasks';
import { TOOL_CASES } from './tools';
import { TRANSPORT_CASES } from './transports';

export const CASES: Cases = {
  ...MESSAGE_CASES,
  ...SHAPE_CASES,
  ...SESSION_CASES,
  ...DISCOVERY_CASES,
  ...TOOL_CASES,
  ...RESOURCE_CASES,
  ...TRANSPORT_CASES,
  ...HTTP_REPLY_CASES,
  ...MODERN_CASES,
  ...TASK_CASES,
};
