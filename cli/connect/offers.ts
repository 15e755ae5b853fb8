import { ErrorCode, isObject, RpcError, type JsonObject } from '@/lib/protocol/jsonrpc/message';
import type { McpClient } from '@/lib/protocol/mcp/client/client';

const MAX_PAGES = 100;
const MAX_ITEMS = 10_000;

/** By the key of its result. */
export const LISTS = {
  tools: { method: 'tools/list', capability: 'tools', title: 'Tools' },
  prompts: { method: 'prompts/list', capability: 'prompts', title: 'Prompts' },
  resources: { method: 'resources/list', capability: 'resources', title: 'Resources' },
  resourceTemplates: {
    method: 'resources/templates/list',
    capability: 'resources',
    title: 'Resource templates',
  },
} as const;

export type ListName = keyof typeof LISTS;
export const LIST_NAMES = Object.keys(LISTS) as ListName[];

export interface Offer {
  name: string;
  /** A resource's, or a template of them. */
  uri?: string;
  description?: string;
}

function offerOf(item: unknown): Offer {
  const { name, uri, uriTemplate, description } = isObject(item) ? item : ({} as Record<string, unknown>);
  const text = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
  return { name: text(name) ?? '(no name)', uri: text(uri ?? uriTemplate), description: text(description) };
}

/** Adds a list's pages to `offers` as they come, so that a failure keeps the earlier ones. Returns why it stopped short, if it did. */
export async function listOffers(
  client: McpClient,
  list: ListName,
  offers: Offer[],
): Promise<string | undefined> {
  const { method } = LISTS[list];
  const cursors = new Set<unknown>();
  for (let cursor: unknown; ; cursors.add(cursor)) {
    const page: JsonObject = await client
      .request(method, cursor === undefined ? {} : { cursor }, { timeoutMs: Infinity })
      .catch((error: unknown) => {
        // Many servers with resources have no templates, and no handler for them.
        if (
          list === 'resourceTemplates' &&
          error instanceof RpcError &&
          error.code === ErrorCode.methodNotFound
        )
          return { [list]: [] };
        throw error;
      });
    const items = page[list];
    if (!Array.isArray(items)) throw new Error(`Its result has no "${list}" array.`);
    const room = MAX_ITEMS - offers.length;
    offers.push(...items.slice(0, room).map(offerOf));
    cursor = page.nextCursor ?? undefined;
    if (items.length > room)
      return `${method} returned more than ${MAX_ITEMS} items, so Wirewalk stopped reading.`;
    if (cursor === undefined) return undefined;
    if (cursors.has(cursor))
      return `${method} returned the same cursor twice, so its pages would never end. Leave out nextCursor on the last page.`;
    if (cursors.size + 1 >= MAX_PAGES)
      return `${method} returned more than ${MAX_PAGES} pages, so Wirewalk stopped reading.`;
  }
}
