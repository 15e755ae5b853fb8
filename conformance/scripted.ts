import type { JsonObject, RpcRequest } from '@/lib/protocol/jsonrpc/message';
import type { OpenTransport } from '@/lib/protocol/mcp/client/transport';

/** A channel to a server that answers each request with the messages that `script` gives. */
export function scripted(script: (request: RpcRequest) => JsonObject[]): OpenTransport {
  return ({ receive }) => ({
    send(_text, { message }): void {
      if (message?.id === undefined) return;
      for (const reply of script(message)) receive(JSON.stringify({ jsonrpc: '2.0', ...reply }));
    },
    close(): void {},
  });
}
