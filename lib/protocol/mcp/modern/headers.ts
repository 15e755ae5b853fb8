import type { Tool } from '@modelcontextprotocol/server';
import { fromBase64, toBase64 } from '../../base64';
import type { HttpHeaders } from '../../http';
import { isObject, type JsonObject, type RpcRequest } from '../../jsonrpc/message';
import type { Extension } from '../extension';
import { META, metaOf } from './wire';

// The parts of a request that HTTP repeats as headers.
// https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/streamable-http#request-metadata

const NAME_FIELD = new Map([
  ['tools/call', 'name'],
  ['prompts/get', 'name'],
  ['resources/read', 'uri'],
]);
const WRAPPED = /^=\?base64\?(.*)\?=$/;
const HEADER_SAFE = /^([!-~]([ -~]*[!-~])?)?$/;
const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const MARK = 'x-mcp-header';

/** An argument that a tool's schema asks to have copied into `Mcp-Param-<header>`. */
interface MirroredParam {
  header: string;
  path: string[];
}

const paramsOfSchema = new WeakMap<object, MirroredParam[] | undefined>();

/** Nothing, if the schema's marks break the rules. A client must then leave the tool out. */
export function mirroredParams({ inputSchema }: Tool): MirroredParam[] | undefined {
  if (paramsOfSchema.has(inputSchema)) return paramsOfSchema.get(inputSchema);
  const found: MirroredParam[] = [];
  /** `path` is lost once the walk leaves the chain of `properties`. */
  function walk(schema: unknown, path: string[] | undefined): boolean {
    if (typeof schema !== 'object' || schema === null) return true;
    const { [MARK]: header, type } = schema as JsonObject;
    if (header !== undefined) {
      const primitive =
        [type].flat().every((name) => ['string', 'integer', 'boolean', 'null'].includes(name as string)) &&
        type !== 'null';
      const repeated = found.some((other) => other.header.toLowerCase() === String(header).toLowerCase());
      if (!path?.length || typeof header !== 'string' || !TOKEN.test(header) || !primitive || repeated)
        return false;
      found.push({ header, path });
    }
    return Object.entries(schema).every(([keyword, value]) =>
      keyword === 'properties' && isObject(value)
        ? Object.entries(value).every(([name, property]) => walk(property, path && [...path, name]))
        : ['const', 'default', 'enum', 'examples'].includes(keyword) || walk(value, undefined),
    );
  }
  const params = walk(inputSchema, []) ? found : undefined;
  paramsOfSchema.set(inputSchema, params);
  return params;
}

/** Values are not yet encoded. `findTool` supplies the schema that may ask for more. */
export function mirroredHeaders(
  { method, params }: RpcRequest,
  findTool?: (name: string) => Tool | undefined,
  extensions?: readonly Extension[],
): HttpHeaders {
  const headers: HttpHeaders = {
    'MCP-Protocol-Version': String(metaOf(params)[META.version]),
    'Mcp-Method': method,
  };
  const field =
    NAME_FIELD.get(method) ??
    extensions?.find(({ nameFields }) => nameFields?.has(method))?.nameFields?.get(method);
  const name = field && isObject(params) ? params[field] : undefined;
  if (typeof name !== 'string') return headers;
  headers['Mcp-Name'] = name;
  const tool = method === 'tools/call' ? findTool?.(name) : undefined;
  for (const { header, path } of (tool && mirroredParams(tool)) ?? []) {
    const value = path.reduce(
      (inside, key) => (isObject(inside) ? inside[key] : undefined),
      (params as JsonObject).arguments,
    );
    if (value !== undefined && typeof value !== 'object') headers[`Mcp-Param-${header}`] = String(value);
  }
  return headers;
}

/** Only these may be wrapped in Base64. A gateway reads the method and the version as they stand. */
export function mayBeWrapped(name: string): boolean {
  return /^mcp-(name$|param-)/i.test(name);
}

export function encodeHeaderValue(value: string): string {
  return HEADER_SAFE.test(value) && !WRAPPED.test(value) ? value : `=?base64?${toBase64(value)}?=`;
}

/** What a received header says, plainly or wrapped in Base64. Nothing, if it is malformed. */
export function decodeHeaderValue(received: string): string | undefined {
  const base64 = WRAPPED.exec(received)?.[1];
  if (base64 === undefined) return HEADER_SAFE.test(received) ? received : undefined;
  try {
    const bytes = fromBase64(base64);
    return toBase64(bytes) === base64
      ? new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes)
      : undefined;
  } catch {
    return undefined;
  }
}
