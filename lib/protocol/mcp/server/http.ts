import { JSON_TYPE, jsonResponse, SSE_TYPE } from '../../http';
import { invalidRequest } from '../../jsonrpc/message';
import { Responder } from '../../jsonrpc/responder';
import { FEATURES, type Revision } from '../revisions';

/** An HTTP request to an MCP endpoint, with its body read. */
export interface Incoming {
  method: string;
  headers: Headers;
  body: string;
  /** Aborts when the client disconnects. */
  signal: AbortSignal;
}

/** Refuses a request before any message in it is looked at. */
export function refusal(
  status: number,
  reason: string,
  revision: Revision,
  headers?: Record<string, string>,
): Response {
  return jsonResponse(
    new Responder({ dialect: FEATURES[revision].dialect }).refuse(invalidRequest({ reason })).text,
    status,
    headers,
  );
}

/** A POST must accept both JSON and a stream, and a GET a stream. */
export function refuseAccept({ method, headers }: Incoming, revision: Revision): Response | undefined {
  const needed = method === 'POST' ? [JSON_TYPE, SSE_TYPE] : method === 'GET' ? [SSE_TYPE] : [];
  const accept = (headers.get('Accept') ?? '').toLowerCase();
  return needed.every((type) => accept.includes(type))
    ? undefined
    : refusal(406, `Accept must list ${needed.join(' and ')}.`, revision);
}
