import type { ClientCapabilities } from '@modelcontextprotocol/server';
import { isObject, type JsonObject } from '../jsonrpc/message';
import type { Notify } from '../jsonrpc/responder';
import type { McpClient } from './client/client';
import type { CallOptions } from './client/link';
import type { Features } from './revisions';
import type { McpServer } from './server/server';

// The one way to add to the protocol: pass `extensions` to a server or a client. The core knows none by name.
// https://modelcontextprotocol.io/specification/2026-07-28/basic/versioning#extension-negotiation

export interface Extension {
  /** Its key in `capabilities.extensions`, such as `com.example/audit`. */
  id: string;
  /** Its value there. The default is `{}`. */
  settings?: JsonObject;
  /** Whether it is declared and served in a revision. The default is all of them. */
  worksIn?(features: Features): boolean;
  /** For each of its methods that needs the `Mcp-Name` header, the param that the header repeats. */
  nameFields?: ReadonlyMap<string, string>;
}

export interface ServerExtension extends Extension {
  /** Runs once, as the server is made. It can add or wrap `server.features`, and add tools or resources. */
  install?(server: McpServer): void;
  /** Runs for each `subscriptions/listen`, and returns the part of the filter that it will serve. */
  subscribe?(filter: JsonObject, subscriber: Subscriber): JsonObject;
}

export interface Subscriber {
  capabilities: ClientCapabilities;
  /** Use it only after `subscribe` has returned, because the acknowledgement must be sent first. */
  notify: Notify;
  /** Aborts when the subscription ends. */
  signal: AbortSignal;
}

export interface ClientExtension extends Extension {
  /** A `resultType` that it adds to some methods, and how to get from such a result to the ordinary one. */
  result?: {
    type: string;
    methods: readonly string[];
    finish(result: JsonObject, client: McpClient, options: CallOptions): Promise<JsonObject>;
  };
}

/** The `extensions` part of one side's capabilities. It is empty if there is nothing to declare. */
export function declareExtensions(
  extensions: readonly Extension[] = [],
  features: Features,
): Pick<ClientCapabilities, 'extensions'> {
  const declared = extensions
    .filter((extension) => extension.worksIn?.(features) ?? true)
    .map(({ id, settings = {} }) => [id, settings]);
  return declared.length > 0 ? { extensions: Object.fromEntries(declared) } : {};
}

/** The settings that either side's capabilities give for an extension, if they declare it. */
export function extensionSettings(capabilities: unknown, id: string): JsonObject | undefined {
  const settings = isObject(capabilities) && isObject(capabilities.extensions) && capabilities.extensions[id];
  return isObject(settings) ? settings : undefined;
}

/** The extension's handling of a result, if the result has a type that one of them adds to this method. */
export function resultHandler(
  extensions: readonly ClientExtension[] | undefined,
  method: string,
  { resultType }: JsonObject,
): ClientExtension['result'] {
  return extensions?.find(
    ({ result }) => result && result.type === resultType && result.methods.includes(method),
  )?.result;
}
