import { hmac } from '@noble/hashes/hmac';
import { sha256 } from '@noble/hashes/sha2';
import { fromBase64, toBase64 } from '../../base64';
import { invalidParams, type JsonObject, type RpcRequest } from '../../jsonrpc/message';
import type { McpServer } from '../server/server';
import { INPUT_PATIENCE_MS } from '../vocabulary';

const SIGNATURE_BYTES = 16;

/** The signature covers what was asked for, so state cannot be moved to another call. */
function sign({ secret }: McpServer, { method, params }: RpcRequest, payload: string): string {
  const { name, uri, arguments: args } = params as JsonObject;
  return toBase64(
    hmac(sha256, secret, JSON.stringify([payload, method, name, uri, args ?? {}], sortKeys)).slice(
      0,
      SIGNATURE_BYTES,
    ),
  );
}

/** A client may write the same arguments in another order when it retries. */
function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/**
 * The answers so far, for the client to carry to the next round. They are signed, not secret.
 * https://modelcontextprotocol.io/specification/2026-07-28/basic/patterns/mrtr#server-requirements-basic-workflow
 */
export function sealState(server: McpServer, request: RpcRequest, answers: JsonObject): string {
  const payload = toBase64(
    JSON.stringify({ answers, until: Math.round(server.options.clock.now()) + INPUT_PATIENCE_MS }),
  );
  return `${payload}.${sign(server, request, payload)}`;
}

export function openState(server: McpServer, request: RpcRequest, state: unknown): JsonObject {
  if (state === undefined) return {};
  const [payload = ''] = typeof state === 'string' ? state.split('.') : [];
  // Comparing digests takes the same time wherever the two differ.
  const digest = (text: string): string => toBase64(sha256(text));
  if (typeof state !== 'string' || digest(state) !== digest(`${payload}.${sign(server, request, payload)}`)) {
    throw invalidParams('"requestState" has been changed, or was issued for another request.', [
      'requestState',
    ]);
  }
  const { answers, until } = JSON.parse(new TextDecoder().decode(fromBase64(payload))) as {
    answers: JsonObject;
    until: number;
  };
  if (server.options.clock.now() > until)
    throw invalidParams('"requestState" has expired. Make the call again without it.', ['requestState']);
  return answers;
}
