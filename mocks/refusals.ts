import { http, matchRequestUrl, type HttpHandler } from './msw';
import { jsonResponse } from '@/lib/protocol/http';

/** A refusal from an endpoint that does not speak JSON-RPC. */
export function problem(status: number, error: string, headers?: Record<string, string>): Response {
  return jsonResponse(JSON.stringify({ error }), status, headers);
}

/** Adds the answers to a wrong method and to an unknown path. */
export function withRefusals(handlers: HttpHandler[]): HttpHandler[] {
  const known = handlers.map(({ info }) => ({ method: String(info.method), path: String(info.path) }));
  const refuse = http.all(/\/api\//, ({ request }) => {
    const allowed = known
      .filter(({ path }) => matchRequestUrl(new URL(request.url), path).matches)
      .map(({ method }) => method)
      .join(', ');
    if (allowed) return problem(405, `This endpoint takes ${allowed}.`, { Allow: allowed });
    return problem(
      404,
      `No such endpoint. There are: ${known.map(({ method, path }) => `${method} ${path.slice(1)}`).join(', ')}.`,
    );
  });
  return [...handlers, refuse];
}
