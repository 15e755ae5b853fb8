import type { SubscriptionFilter } from '@modelcontextprotocol/server';
import { invalidParams, isObject, RpcError, type JsonObject, type RpcRequest } from '../../jsonrpc/message';
import type { Router } from '../../jsonrpc/responder';
import { compileSchema } from '../../schema';
import { isRevision, REVISIONS } from '../revisions';
import type { Feature, McpServer } from '../server';
import { META, metaOf, UNSUPPORTED_VERSION } from './wire';

const LIST_HINTS = { ttlMs: 60_000, cacheScope: 'public' };

/** https://modelcontextprotocol.io/specification/2026-07-28/server/utilities/caching */
const CACHE_HINTS: Record<string, JsonObject> = {
  'server/discover': LIST_HINTS,
  'tools/list': LIST_HINTS,
  'resources/list': LIST_HINTS,
  'resources/templates/list': LIST_HINTS,
  'resources/read': { ttlMs: 0, cacheScope: 'private' },
};

/**
 * Serves `server` with no handshake: each request names its revision and capabilities.
 * `checkTransport` runs after `_meta` is found and before its version is judged.
 */
export function routeModern(server: McpServer, checkTransport?: (request: RpcRequest) => void): Router {
  return (request) => {
    if (request.id === undefined) return undefined;
    const requested = requiredVersion(request);
    checkTransport?.(request);
    if (!isRevision(requested)) {
      throw new RpcError(UNSUPPORTED_VERSION, 'Unsupported protocol version', {
        supported: REVISIONS,
        requested,
      });
    }
    const feature = findFeature(server, request.method);
    return (
      feature &&
      (async (params, call) => ({
        resultType: 'complete',
        ...(await feature(params as JsonObject, call)),
        ...CACHE_HINTS[request.method],
        _meta: { [META.serverInfo]: server.info },
      }))
    );
  };
}

function requiredVersion({ params }: RpcRequest): string {
  const meta = metaOf(params);
  const version = meta[META.version];
  if (typeof version !== 'string') {
    const reason = `Each request needs "${META.version}" in _meta. This server speaks ${REVISIONS.join(', ')}, without a handshake.`;
    throw invalidParams(reason, ['_meta', META.version]);
  }
  if (!isObject(meta[META.capabilities])) {
    throw invalidParams(`Each request needs the object "${META.capabilities}" in _meta.`, [
      '_meta',
      META.capabilities,
    ]);
  }
  return version;
}

function findFeature(server: McpServer, method: string): Feature | undefined {
  if (method === 'server/discover')
    return () => ({ supportedVersions: REVISIONS, capabilities: server.capabilities });
  return method === 'subscriptions/listen' ? listen(server) : server.features.get(method);
}

const checkFilter = compileSchema({
  type: 'object',
  properties: {
    toolsListChanged: { type: 'boolean' },
    promptsListChanged: { type: 'boolean' },
    resourcesListChanged: { type: 'boolean' },
    resourceSubscriptions: { type: 'array', maxItems: 1000, items: { type: 'string' } },
  },
});

/** https://modelcontextprotocol.io/specification/2026-07-28/basic/patterns/subscriptions */
function listen(server: McpServer): Feature {
  return ({ notifications = null }, call) => {
    const fault = checkFilter(notifications);
    if (fault) throw invalidParams(fault.reason, ['notifications', ...fault.path]);
    const { toolsListChanged, resourcesListChanged, resourceSubscriptions } =
      notifications as SubscriptionFilter;
    const agreed: SubscriptionFilter = {
      toolsListChanged,
      ...(server.capabilities.resources && { resourcesListChanged, resourceSubscriptions }),
    };
    const _meta = { [META.subscriptionId]: call.request.id };
    call.notify('notifications/subscriptions/acknowledged', { notifications: agreed, _meta });
    server.watch((change) => {
      if (change.kind !== 'resource') {
        if (agreed[`${change.kind}ListChanged`])
          call.notify(`notifications/${change.kind}/list_changed`, { _meta });
      } else if (agreed.resourceSubscriptions?.includes(change.uri)) {
        call.notify('notifications/resources/updated', { uri: change.uri, _meta });
      }
    }, call.signal);
    // The request is the subscription: it stays unanswered until the client cancels it.
    return new Promise(() => {});
  };
}
