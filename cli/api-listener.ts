import type { RequestListener } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { jsonResponse } from '@/lib/protocol/http';
import { PLAIN } from '@/lib/protocol/jsonrpc/dialect';
import { invalidRequest } from '@/lib/protocol/jsonrpc/message';
import { Responder } from '@/lib/protocol/jsonrpc/responder';
import { MAX_MESSAGE_BYTES, readUpTo, TOO_LARGE } from '@/lib/protocol/limits';
import { FEATURES, LATEST } from '@/lib/protocol/mcp/revisions';
import { getResponse, type HttpHandler } from '@/mocks/msw';
import { problem, withRefusals } from '@/mocks/refusals';

/** In the words of the endpoint that was asked. */
function tooLarge(path: string): Response {
  if (!/\/api\/(rpc|mcp)/.test(path)) return problem(413, TOO_LARGE);
  const dialect = path.includes('/api/mcp') ? FEATURES[LATEST].dialect : PLAIN;
  return jsonResponse(new Responder({ dialect }).refuse(invalidRequest({ reason: TOO_LARGE })).text, 413);
}

/** MSW handlers, on Node's HTTP server. */
export function createApiListener(api: HttpHandler[]): RequestListener {
  const handlers = withRefusals(api);
  // A `Request` follows its signal only while something holds it.
  const live = new WeakMap<object, Request>();
  return getRequestListener(
    async (incoming, { outgoing }) => {
      const { url, method, headers, signal } = incoming;
      const declaredBytes = Number(headers.get('Content-Length'));
      const body =
        declaredBytes > MAX_MESSAGE_BYTES
          ? undefined
          : incoming.body && (await readUpTo(incoming.body, MAX_MESSAGE_BYTES));
      if (body === undefined) {
        // The rest is read and thrown away, or the client's next request on this connection would stall behind it.
        incoming.body?.pipeTo(new WritableStream()).catch(() => {});
        return tooLarge(new URL(url).pathname);
      }
      const request = new Request(url, { method, headers, body, signal });
      live.set(outgoing, request);
      // A path with `..` in it can lead out of /api/.
      return (await getResponse(handlers, request)) ?? problem(404, 'The endpoints are under /api/.');
    },
    { overrideGlobalObjects: false },
  );
}
