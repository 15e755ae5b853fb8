import type { Signal } from './signal';

/** Plain records, because a browser's `Request` hides the very headers that lessons are about. */
export type HttpHeaders = Record<string, string>;

export interface HttpRequest {
  method: string;
  /** Path and query. Who is being asked is decided by the `Http` function. */
  url: string;
  headers: HttpHeaders;
  body?: string;
  /** Aborting closes the connection. */
  signal?: Signal;
}

export interface HttpResponse {
  status: number;
  headers: HttpHeaders;
  /** The whole body, or its chunks as they come. */
  body: string | AsyncIterable<string>;
}

/** A client's way to a server, a server itself, and anything between them all have this shape. */
export type Http = (request: HttpRequest) => Promise<HttpResponse>;

/** A response whose whole body is known. */
export interface WholeResponse extends HttpResponse {
  body: string;
}

/** What an endpoint answers. Only a stream needs a `Response`, which is slow to make and to read. */
export type Reply = WholeResponse | Response;

export const JSON_TYPE = 'application/json';
export const SSE_TYPE = 'text/event-stream';

export function header(headers: HttpHeaders, name: string): string | undefined {
  for (const key in headers)
    if (key === name || (key.length === name.length && key.toLowerCase() === name.toLowerCase()))
      return headers[key];
  return undefined;
}

/** `Headers` lowers the names; lessons show them as they are usually written. */
export function capitalised(headers: Headers): HttpHeaders {
  return Object.fromEntries(
    [...headers].map(([name, value]) => [
      name.replace(/^www\b|^et(?=ag$)|\b[a-z]/g, (start) => start.toUpperCase()),
      value,
    ]),
  );
}

export function isEventStream(headers: HttpHeaders): boolean {
  return /^text\/event-stream\s*(;|$)/i.test(header(headers, 'Content-Type') ?? '');
}

export function chunksOf({ body }: HttpResponse): Iterable<string> | AsyncIterable<string> {
  return typeof body === 'string' ? [body] : body;
}

export async function textOf(response: HttpResponse): Promise<string> {
  if (typeof response.body === 'string') return response.body;
  let text = '';
  for await (const chunk of response.body) text += chunk;
  return text;
}

export function postJson(url: string, body: string): HttpRequest {
  return { method: 'POST', url, headers: { 'Content-Type': JSON_TYPE }, body };
}

export function jsonReply(body: string, status = 200, headers: HttpHeaders = {}): WholeResponse {
  return { status, headers: { 'Content-Type': JSON_TYPE, ...headers }, body };
}

export function emptyReply(status: number): WholeResponse {
  return { status, headers: {}, body: '' };
}

export function toResponse(reply: Reply): Response {
  if (reply instanceof Response) return reply;
  const { status, headers, body } = reply;
  return new Response(body || null, { status, headers });
}

export function jsonResponse(
  json: string | ReadableStream<Uint8Array>,
  status = 200,
  headers: HttpHeaders = {},
): Response {
  return new Response(json, { status, headers: { 'Content-Type': JSON_TYPE, ...headers } });
}
