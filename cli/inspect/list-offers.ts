import { ErrorCode, isObject, RpcError, type JsonObject } from '@/lib/protocol/jsonrpc/message';
import type { McpClient } from '@/lib/protocol/mcp/client/client';
import type { CallOptions } from '@/lib/protocol/mcp/client/link';
import { fieldsOf } from '@/lib/trace/meaning/words';
import { LIST_NAMES, LISTS, type ListName } from '../connect/offers';

const METHODS = {
  tools: 'listTools',
  prompts: 'listPrompts',
  resources: 'listResources',
  resourceTemplates: 'listTemplates',
} as const satisfies Record<ListName, keyof McpClient>;

export interface Listed {
  /** By the key that each list has in its result. */
  lists: JsonObject;
  problems: string[];
}

/** Fetches the lists of these capabilities, if the server declares them. One list that fails does not cost the others. */
export async function fetchLists(
  client: McpClient,
  declared: unknown,
  wanted: Set<string>,
  options: CallOptions,
): Promise<Listed> {
  const listed: Listed = { lists: {}, problems: [] };
  for (const list of LIST_NAMES) {
    const { capability, method } = LISTS[list];
    if (!wanted.has(capability) || !isObject(fieldsOf(declared)[capability])) continue;
    // A request after the end of the connection would start the server again.
    if (options.signal?.aborted) break;
    try {
      listed.lists[list] = await client[METHODS[list]](options);
    } catch (error) {
      const hasNoTemplates =
        list === 'resourceTemplates' && error instanceof RpcError && error.code === ErrorCode.methodNotFound;
      if (!hasNoTemplates) listed.problems.push(`${method} failed. ${(error as Error).message}`);
    }
  }
  return listed;
}
