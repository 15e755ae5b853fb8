import { isObject, type Fault } from './message';

/** Where a protocol built on JSON-RPC is stricter than JSON-RPC itself. */
export interface Dialect {
  batches: boolean;
  /** Ids are strings or integers, and `params` is an object. */
  strict: boolean;
  /** What an error says when the request's id could not be read. */
  unreadableId: 'null' | 'omitted';
}

export const PLAIN: Dialect = { batches: true, strict: false, unreadableId: 'null' };

export function isValidId(id: unknown, { strict }: Dialect): boolean {
  if (typeof id === 'string') return true;
  return strict ? Number.isInteger(id) : typeof id === 'number' || id === null;
}

/** What keeps `value` from being a request or notification, if anything does. */
export function findRequestFault(value: unknown, dialect: Dialect): Fault | undefined {
  if (!isObject(value)) return { reason: 'A request must be an object.', path: [] };
  const { jsonrpc, method, id, params } = value;
  if (jsonrpc !== '2.0') return { reason: '"jsonrpc" must be the string "2.0".', path: ['jsonrpc'] };
  if (typeof method !== 'string') return { reason: '"method" must be a string.', path: ['method'] };
  if (id !== undefined && !isValidId(id, dialect)) {
    return {
      reason: `"id" must be ${dialect.strict ? 'a string or an integer' : 'a string, a number or null'}.`,
      path: ['id'],
    };
  }
  if (params === undefined || isObject(params) || (!dialect.strict && Array.isArray(params)))
    return undefined;
  return {
    reason: `"params" must be ${dialect.strict ? 'an object' : 'an array or an object'}.`,
    path: ['params'],
  };
}
