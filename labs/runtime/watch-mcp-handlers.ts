import type { Libraries } from './modules';
import { isBug } from './problem';

const SERVER = '@modelcontextprotocol/server';
const METHODS = ['registerTool', 'registerResource', 'registerPrompt'];

type Callback = (...args: unknown[]) => unknown;

/**
 * The SDK catches whatever a handler throws, and sends on only its message. This gives the libraries an `McpServer`
 * that first shows any bug to `onBug`, so that the editor can point at the line.
 */
export function watchMcpHandlers(libraries: Libraries, onBug: (error: unknown) => void): Libraries {
  const sdk = libraries[SERVER];
  if (!sdk) return libraries;
  const Official = sdk.McpServer as new () => Record<string, Callback>;
  const watched =
    (handler: Callback): Callback =>
    async (...args) => {
      try {
        return await handler(...args);
      } catch (error) {
        if (isBug(error)) onBug(error);
        throw error;
      }
    };
  class McpServer extends Official {}
  for (const method of METHODS)
    McpServer.prototype[method] = function (...args: unknown[]): unknown {
      const handler = args.at(-1);
      if (typeof handler === 'function') args[args.length - 1] = watched(handler as Callback);
      return Official.prototype[method].apply(this, args);
    };
  return { ...libraries, [SERVER]: { ...sdk, McpServer } };
}
