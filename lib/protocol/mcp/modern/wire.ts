import type { ClientCapabilities } from '@modelcontextprotocol/server';
import { isObject, RpcError, type JsonObject } from '../../jsonrpc/message';

/** https://modelcontextprotocol.io/specification/2026-07-28/basic/index#_meta */
export const META = {
  version: 'io.modelcontextprotocol/protocolVersion',
  capabilities: 'io.modelcontextprotocol/clientCapabilities',
  clientInfo: 'io.modelcontextprotocol/clientInfo',
  serverInfo: 'io.modelcontextprotocol/serverInfo',
  logLevel: 'io.modelcontextprotocol/logLevel',
  subscriptionId: 'io.modelcontextprotocol/subscriptionId',
} as const;

export const HEADER_MISMATCH = -32020;
export const MISSING_CAPABILITY = -32021;
export const UNSUPPORTED_VERSION = -32022;

export function missingCapability(requiredCapabilities: ClientCapabilities): RpcError {
  return new RpcError(MISSING_CAPABILITY, 'Missing required client capability', { requiredCapabilities });
}

export function metaOf(params: unknown): JsonObject {
  return isObject(params) && isObject(params._meta) ? params._meta : {};
}

/** Whether a message means to be of this era, well formed or not. */
export function isModern({ params }: { params?: unknown }): boolean {
  const meta = metaOf(params);
  return META.version in meta || META.capabilities in meta;
}
