/** The vocabulary of JSON-RPC 2.0: https://www.jsonrpc.org/specification */
export type Id = string | number | null;
export type JsonObject = Record<string, unknown>;
export type Params = JsonObject | unknown[];

/** A request, or a notification if `id` is absent. An id of `0`, `""` or `null` is present. */
export interface RpcRequest {
  jsonrpc: '2.0';
  id?: Id;
  method: string;
  params?: Params;
}

export const ErrorCode = {
  parse: -32700,
  invalidRequest: -32600,
  methodNotFound: -32601,
  invalidParams: -32602,
  internal: -32603,
} as const;

/** Why a message was refused, and the keys that lead to the spot. Sent as an error's `data`. */
export interface Fault {
  reason: string;
  path: (string | number)[];
}

/** An error that goes on the wire. Whatever else a method throws stays private, behind -32603. */
export class RpcError extends Error {
  constructor(
    readonly code: number,
    message: string,
    readonly data?: unknown,
  ) {
    super(message);
  }
}

export function invalidRequest(data: object): RpcError {
  return new RpcError(ErrorCode.invalidRequest, 'Invalid Request', data);
}

/** `path` starts inside `params`. */
export function invalidParams(reason: string, path: Fault['path'] = []): RpcError {
  return new RpcError(ErrorCode.invalidParams, 'Invalid params', { reason, path: ['params', ...path] });
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether this means to be a response. Even a faulty one is never answered, or two peers would trade errors for ever. */
export function isResponse(value: unknown): value is JsonObject {
  return (
    isObject(value) && value.method === undefined && (value.result !== undefined || value.error !== undefined)
  );
}

export function notificationText(method: string, params?: Params): string {
  return JSON.stringify({ jsonrpc: '2.0', method, params });
}
