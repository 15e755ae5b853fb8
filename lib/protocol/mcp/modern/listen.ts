import type { ClientCapabilities, SubscriptionFilter } from '@modelcontextprotocol/server';
import { invalidParams, type JsonObject } from '../../jsonrpc/message';
import type { Call } from '../../jsonrpc/responder';
import { compileSchema } from '../../schema';
import type { Subscriber } from '../extension';
import type { McpServer } from '../server/server';
import { META, metaOf } from './wire';

const flag = { type: 'boolean' };
const checkFilter = compileSchema({
  type: 'object',
  properties: {
    toolsListChanged: flag,
    promptsListChanged: flag,
    resourcesListChanged: flag,
    resourceSubscriptions: { type: 'array', maxItems: 1000, items: { type: 'string' } },
  },
});

/** https://modelcontextprotocol.io/specification/2026-07-28/basic/patterns/subscriptions */
export function listen(
  server: McpServer,
  { notifications = null }: JsonObject,
  call: Call,
  ending?: AbortSignal,
): Promise<JsonObject> {
  const fault = checkFilter(notifications);
  if (fault) throw invalidParams(fault.reason, ['notifications', ...fault.path]);
  const { toolsListChanged, promptsListChanged, resourcesListChanged, resourceSubscriptions } =
    notifications as SubscriptionFilter;
  const agreed: SubscriptionFilter = {
    ...(server.offers('tools') && { toolsListChanged }),
    ...(server.offers('prompts') && { promptsListChanged }),
    ...(server.offers('resources') && { resourcesListChanged, resourceSubscriptions }),
  };
  const _meta = { [META.subscriptionId]: call.request.id };
  const over = new AbortController();
  call.signal.addEventListener('abort', () => over.abort());
  const subscriber: Subscriber = {
    capabilities: metaOf(call.request.params)[META.capabilities] as ClientCapabilities,
    notify: (method, params) => call.notify(method, { ...params, _meta }),
    signal: over.signal,
  };
  for (const extension of server.options.extensions ?? [])
    Object.assign(agreed, extension.subscribe?.(notifications as JsonObject, subscriber));
  call.notify('notifications/subscriptions/acknowledged', { notifications: agreed, _meta });
  server.watch((change) => {
    if (change.kind !== 'resource') {
      if (agreed[`${change.kind}ListChanged`])
        call.notify(`notifications/${change.kind}/list_changed`, { _meta });
    } else if (agreed.resourceSubscriptions?.includes(change.uri))
      call.notify('notifications/resources/updated', { uri: change.uri, _meta });
  }, over.signal);
  // The request is the subscription: it stays unanswered until one side ends it.
  return new Promise<JsonObject>((resolve) =>
    ending?.addEventListener('abort', () => resolve({ resultType: 'complete', _meta }), {
      signal: over.signal,
    }),
  ).finally(() => over.abort());
}
