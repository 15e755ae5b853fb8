import { chunksOf, header, isEventStream, JSON_TYPE, textOf, type Http } from '@/lib/protocol/http';
import { POST_HEADERS } from '@/lib/protocol/mcp/client/transport';
import { SESSION_HEADER } from '@/lib/protocol/mcp/legacy/http-client';
import { bufferingProxy } from '@/lib/sim/faults';
import { count, tryParse } from '@/lib/trace/describe';
import { formatMs } from '@/lib/trace/units';
import { inPage } from '@/mocks/in-page';
import { createBalancer } from '@/servers/infra/balancer';
import { byWeight } from '@/servers/infra/balancing';
import { requireBearer } from '@/servers/infra/bearer';
import { ServiceRegistry } from '@/servers/infra/service-registry';
import { MCP_PATH, MCP_SSE_PATH, mcpHandlers, mcpSseHandlers } from '@/mocks/mcp-handlers';
import { wellKnownPath } from '@/mocks/oauth/wire';
import { unlessExpected } from '@/lib/sim/expected';
import { linkFromKnobs } from '../parts/network/knobs';
import { ENDS, mcpClient } from '../parts/servers/mcp';
import { seededIds } from '../parts/servers/seeded-ids';
import { showError, fileServer, listTools, overHttp, Symptom, type Fault } from './lab';
import { withRequestHeader, withResponseHeader } from './shared-fixes';
import { editResponseHeaders, filterHeaders } from './wrappers';

// Bugs in HTTP clients and servers, and in the proxies between them.

export const accept: Fault = (world, fixed) => {
  const Accept = fixed ? POST_HEADERS.Accept : JSON_TYPE;
  let status = 0;
  const via = overHttp(world, {
    atClient: (http) => async (request) => {
      const response = await http({ ...request, headers: { ...request.headers, Accept } });
      ({ status } = response);
      return response;
    },
  });
  // Like many real clients, this one shows its user the status and not the body.
  return () =>
    listTools(world, via).catch((error: Error) => {
      throw status >= 400 ? new Symptom(`The request failed with HTTP ${status}`) : error;
    });
};

export const sessionHeader: Fault = (world, fixed) => {
  const atClient =
    (http: Http): Http =>
    (request) => {
      const { [SESSION_HEADER]: id, ...headers } = request.headers;
      const url = `${request.url}?${world.fix.parameter ?? 'sessionId'}=${id}`;
      return http(fixed || !id ? request : { ...request, headers, url });
    };
  const via = overHttp(world, { atClient });
  return () => listTools(world, via);
};

const PAGE = 'https://app.example';
/** https://fetch.spec.whatwg.org/#cors-safelisted-response-header-name */
const SAFELISTED = 'cache-control content-language content-length content-type expires last-modified pragma';

/** Modelled: one of a browser's CORS rules. A script reads only the headers that are safe or exposed. */
function browser(http: Http): Http {
  return editResponseHeaders(
    (request) => http({ ...request, headers: { ...request.headers, Origin: PAGE } }),
    (headers) => {
      const exposed = header(headers, 'Access-Control-Expose-Headers') ?? '';
      const readable = `${SAFELISTED} ${exposed}`.toLowerCase().split(/[ ,]+/);
      return filterHeaders(headers, (name) => readable.includes(name.toLowerCase()));
    },
  );
}

export const cors: Fault = (world, fixed) => {
  const corsHeaders = {
    'Access-Control-Allow-Origin': PAGE,
    ...(fixed && {
      'Access-Control-Expose-Headers': 'Mcp-Session-Id',
    }),
  };
  const via = overHttp(world, {
    atServer: (host) => editResponseHeaders(host, (headers) => ({ ...headers, ...corsHeaders })),
    atClient: browser,
  });
  return () => listTools(world, via);
};

export const replicas: Fault = (world, fixed) => {
  const registry = new ServiceRegistry();
  const weights = { a: 3, b: 1, ...(world.fix.thirdReplica && { c: 3 }) };
  for (const [name, weight] of Object.entries(weights)) {
    const host = inPage(mcpHandlers(fileServer(world, { newId: seededIds(world, name) })), world.clock);
    const http = editResponseHeaders(host, (headers) => ({ ...headers, 'X-Served-By': `replica-${name}` }));
    registry.register({ name, http, weight, region: '', tools: [] }, 'healthy');
  }
  const balancer = createBalancer({ registry, policy: byWeight(), sticky: fixed });
  const link = withRequestHeader(world, world.network.connect(...ENDS, balancer, linkFromKnobs(world)));
  const http: Http = async (request) => {
    const response = await link(request);
    if (response.status === 404) showError(world, 'session not found');
    return response;
  };
  return () => listTools(world, { http, url: MCP_PATH });
};

const PROXY_BUFFER_BYTES = 4096;

export const buffering: Fault = (world, fixed) => {
  const server = (host: Http): Http =>
    editResponseHeaders(host, (all) => {
      const headers = filterHeaders(all, (name) => name !== 'X-Accel-Buffering');
      if (fixed && isEventStream(headers)) {
        headers['X-Accel-Buffering'] = 'no';
      }
      return headers;
    });
  const via = overHttp(world, { atServer: (host) => bufferingProxy(server(host), PROXY_BUFFER_BYTES) });
  return async () => {
    const times: number[] = [];
    await mcpClient(world, via).callTool(
      'index_files',
      {},
      { onProgress: () => times.push(world.clock.now()) },
    );
    const spreadMs = Math.max(...times) - Math.min(...times);
    if (spreadMs === 0) throw new Symptom(`${count(times.length, 'report')} at once`);
    return `${count(times.length, 'report')} over ${formatMs(spreadMs)}`;
  };
};

/** Modelled: a real network cuts a stream into larger pieces, and at no fixed place. */
const CHUNK_CHARS = 500;

export const chunks: Fault = (world, fixed) => {
  async function* readLines(body: Iterable<string> | AsyncIterable<string>): AsyncIterable<string> {
    let unfinished = '';
    for await (const chunk of body) {
      const lines = (unfinished + chunk).split('\n');
      if (fixed) unfinished = lines.pop() ?? '';
      // It skips what it cannot parse, and says nothing.
      for (const line of lines) if (!line.startsWith('data: {') || tryParse(line.slice(6))) yield `${line}\n`;
    }
  }
  const host = withResponseHeader(world, inPage(mcpSseHandlers(fileServer(world)), world.clock));
  const link = world.network.connect(...ENDS, host, { ...linkFromKnobs(world), chunkChars: CHUNK_CHARS });
  const http: Http = async (request) => {
    const response = await link(request);
    return isEventStream(response.headers) ? { ...response, body: readLines(chunksOf(response)) } : response;
  };
  return () => listTools(world, { http, url: MCP_SSE_PATH });
};

const ORIGIN = 'https://files.example';
const WELL_KNOWN = [MCP_PATH, ''].map((path) => wellKnownPath('protected-resource', path));

function withMetadata(host: Http): Http {
  const [path] = WELL_KNOWN;
  const body = JSON.stringify({
    resource: ORIGIN + MCP_PATH,
    authorization_servers: ['https://login.example'],
  });
  const pointing = editResponseHeaders(host, (headers) =>
    headers['WWW-Authenticate']
      ? { ...headers, 'WWW-Authenticate': `Bearer resource_metadata="${ORIGIN}${path}"` }
      : headers,
  );
  return async (request) =>
    request.url === path ? { status: 200, headers: { 'Content-Type': JSON_TYPE }, body } : pointing(request);
}

export const login: Fault = (world, fixed) => {
  let challenge = '';
  const via = overHttp(world, {
    atServer(host) {
      const guarded = requireBearer(host, 'a token that nobody has yet');
      const site: Http = async (request) =>
        request.url === MCP_PATH ? guarded(request) : { status: 404, headers: {}, body: '' };
      return fixed ? withMetadata(site) : site;
    },
    atClient: (http) =>
      editResponseHeaders(http, (headers) => {
        challenge = header(headers, 'WWW-Authenticate') ?? challenge;
        return headers;
      }),
  });
  return async () => {
    await mcpClient(world, via).connect().catch(unlessExpected);
    const pointer = /resource_metadata="([^"]+)"/.exec(challenge)?.[1];
    for (const url of pointer ? [new URL(pointer).pathname] : WELL_KNOWN) {
      const response = await via.http({ method: 'GET', url, headers: {} });
      if (response.status !== 200) continue;
      const about = JSON.parse(await textOf(response)) as { authorization_servers: [string] };
      return `signs in at ${new URL(about.authorization_servers[0]).host}`;
    }
    throw new Symptom('nowhere to sign in');
  };
};
