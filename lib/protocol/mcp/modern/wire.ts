import type { HttpHeaders } from '../../http';
import { isObject, type JsonObject, type RpcRequest } from '../../jsonrpc/message';

/** https://modelcontextprotocol.io/specification/2026-07-28/basic/index#_meta */
export const META = {
  version: 'io.modelcontextprotocol/protocolVersion',
  capabilities: 'io.modelcontextprotocol/clientCapabilities',
  clientInfo: 'io.modelcontextprotocol/clientInfo',
  serverInfo: 'io.modelcontextprotocol/serverInfo',
  subscriptionId: 'io.modelcontextprotocol/subscriptionId',
} as const;

export const HEADER_MISMATCH = -32020;
export const UNSUPPORTED_VERSION = -32022;

export function metaOf(params: unknown): JsonObject {
  return isObject(params) && isObject(params._meta) ? params._meta : {};
}

const NAME_FIELD = new Map([
  ['tools/call', 'name'],
  ['prompts/get', 'name'],
  ['resources/read', 'uri'],
]);

/**
 * The parts of a request that HTTP repeats as headers, before encoding.
 * https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/streamable-http#request-metadata
 */
export function mirroredHeaders({ method, params }: RpcRequest): HttpHeaders {
  const headers: HttpHeaders = {
    'MCP-Protocol-Version': String(metaOf(params)[META.version]),
    'Mcp-Method': method,
  };
  const field = NAME_FIELD.get(method);
  const name = field && isObject(params) ? params[field] : undefined;
  if (typeof name === 'string') headers['Mcp-Name'] = name;
  return headers;
}

const WRAPPED = /^=\?base64\?(.*)\?=$/;
const HEADER_SAFE = /^[!-~]([ -~]*[!-~])?$/;

export function encodeHeaderValue(value: string): string {
  if (HEADER_SAFE.test(value) && !WRAPPED.test(value)) return value;
  return `=?base64?${btoa(Array.from(new TextEncoder().encode(value), (byte) => String.fromCharCode(byte)).join(''))}?=`;
}

/** Whether a received header says `value`, plainly or wrapped in Base64. */
export function headerSays(received: string, value: string): boolean {
  const base64 = WRAPPED.exec(received)?.[1];
  if (base64 === undefined) return received === value && HEADER_SAFE.test(received);
  try {
    const bytes = atob(base64);
    return (
      btoa(bytes) === base64 &&
      new TextDecoder().decode(Uint8Array.from(bytes, (char) => char.charCodeAt(0))) === value
    );
  } catch {
    return false;
  }
}
