import type { ClientCapabilities, LoggingLevel } from '@modelcontextprotocol/server';
import {
  ErrorCode,
  invalidParams,
  isObject,
  RpcError,
  type JsonObject,
  type RpcRequest,
} from '../../jsonrpc/message';
import type { Call, Router } from '../../jsonrpc/responder';
import { FEATURES, REVISIONS, revisionsOf, type Revision } from '../revisions';
import { Context, type Caller } from '../server/context';
import type { Feature, McpServer } from '../server/server';
import { LOG_LEVELS, type InputRequest } from '../vocabulary';
import { listen } from './listen';
import { openState, sealState } from './request-state';
import { META, metaOf, missingCapability, UNSUPPORTED_VERSION } from './wire';

const LIST_HINTS = { ttlMs: 60_000, cacheScope: 'public' };

/** https://modelcontextprotocol.io/specification/2026-07-28/server/utilities/caching */
const CACHE_HINTS: Record<string, JsonObject> = {
  'server/discover': LIST_HINTS,
  'tools/list': LIST_HINTS,
  'prompts/list': LIST_HINTS,
  'resources/list': LIST_HINTS,
  'resources/templates/list': LIST_HINTS,
  'resources/read': { ttlMs: 0, cacheScope: 'private' },
};

/** Ends a call that cannot go on without the client, and becomes its result. */
class InputRequired extends Error {
  constructor(
    readonly inputRequests: Record<string, InputRequest>,
    readonly answers: JsonObject,
  ) {
    super('Input required');
  }
}

interface TransportHooks {
  /** Runs after `_meta` is found and before its version is judged. */
  checkTransport?(request: RpcRequest): void;
  /** Aborts when the server means to end its subscriptions. */
  ending?: AbortSignal;
}

/** Serves `server` with no handshake: each request names its revision and capabilities. */
export function routeModern(server: McpServer, { checkTransport, ending }: TransportHooks): Router {
  return (request) => {
    if (request.id === undefined) return undefined;
    const modern = revisionsOf('modern', server.revisions);
    const requested = requiredVersion(request, modern);
    checkTransport?.(request);
    const revision = modern.find((candidate) => candidate === requested);
    if (!revision) throw unsupportedVersion(server, requested);
    if (request.method === 'subscriptions/listen')
      return (params, call) => listen(server, params as JsonObject, call, ending);
    const discover: Feature = () => ({
      supportedVersions: newestFirst(server),
      capabilities: server.capabilities(FEATURES[revision]),
      instructions: server.options.instructions,
    });
    const feature = request.method === 'server/discover' ? discover : server.features.get(request.method);
    return feature && ((_params, call) => run(server, feature, call, revision));
  };
}

function newestFirst({ revisions }: McpServer): Revision[] {
  return REVISIONS.filter((revision) => revisions.includes(revision)).reverse();
}

/** It lists the revisions of both eras, so that a client can fall back to the handshake. */
function unsupportedVersion(server: McpServer, requested: string): RpcError {
  const supported = newestFirst(server);
  const hint = supported.includes(requested as Revision) ? `: start ${requested} with "initialize"` : '';
  return new RpcError(UNSUPPORTED_VERSION, `Unsupported protocol version${hint}`, { supported, requested });
}

function requiredVersion({ method, params }: RpcRequest, supported: Revision[]): string {
  const {
    [META.version]: version,
    [META.capabilities]: capabilities,
    [META.logLevel]: level,
  } = metaOf(params);
  if (typeof version !== 'string' && method === 'initialize') {
    // A legacy client may show its user nothing but the message.
    throw new RpcError(
      ErrorCode.invalidParams,
      `This server has no handshake. It speaks ${supported.join(', ')}`,
      { supported },
    );
  }
  if (typeof version !== 'string') {
    throw invalidParams(
      `Each request needs "${META.version}" in _meta. This server speaks ${supported.join(', ')}, without a handshake.`,
      ['_meta', META.version],
    );
  }
  if (!isObject(capabilities))
    throw invalidParams(`Each request needs the object "${META.capabilities}" in _meta.`, [
      '_meta',
      META.capabilities,
    ]);
  if (level !== undefined && !LOG_LEVELS.includes(level as LoggingLevel)) {
    throw invalidParams(`The log level must be one of ${LOG_LEVELS.join(', ')}.`, ['_meta', META.logLevel]);
  }
  return version;
}

async function run(server: McpServer, feature: Feature, call: Call, revision: Revision): Promise<JsonObject> {
  const { request } = call;
  const _meta = { [META.serverInfo]: server.options.info };
  try {
    const result = await feature(
      request.params as JsonObject,
      new Context(call, callerOf(server, request, revision)),
    );
    return {
      resultType: 'complete',
      ...CACHE_HINTS[request.method],
      ...result,
      _meta: isObject(result._meta) ? { ...result._meta, ..._meta } : _meta,
    };
  } catch (error) {
    if (!(error instanceof InputRequired)) throw error;
    return {
      resultType: 'input_required',
      inputRequests: error.inputRequests,
      requestState: sealState(server, request, error.answers),
      _meta,
    };
  }
}

/** https://modelcontextprotocol.io/specification/2026-07-28/basic/patterns/mrtr */
function callerOf(server: McpServer, request: RpcRequest, revision: Revision): Caller {
  const { inputResponses = {}, requestState } = request.params as JsonObject;
  if (!isObject(inputResponses))
    throw invalidParams('"inputResponses" must be an object.', ['inputResponses']);
  const answers = openState(server, request, requestState);
  const meta = metaOf(request.params);
  return {
    revision,
    capabilities: meta[META.capabilities] as ClientCapabilities,
    logLevel: server.offers('logging') ? (meta[META.logLevel] as LoggingLevel | undefined) : undefined,
    async ask(requests) {
      // An answer from an earlier round stands: the client cannot revise it now.
      for (const key of Object.keys(requests)) answers[key] ??= inputResponses[key];
      const open = Object.entries(requests).filter(([key]) => answers[key] === undefined);
      if (open.length > 0) throw new InputRequired(Object.fromEntries(open), answers);
      return answers;
    },
    lacking: missingCapability,
  };
}
