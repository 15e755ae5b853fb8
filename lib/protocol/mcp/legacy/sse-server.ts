import { SseWriter } from '../../sse/writer';
import { McpConnection } from '../server/connection';
import { refusal } from '../server/http';
import type { McpServer } from '../server/server';
import { MAX_SESSIONS } from './http-server';

/**
 * The first HTTP transport: one stream carries all that the server says, and is the session.
 * https://modelcontextprotocol.io/specification/2024-11-05/basic/transports#http-with-sse
 */
export class SseEndpoint {
  readonly #connections = new Map<string, McpConnection>();

  constructor(private readonly server: McpServer) {}

  /** `postPath` is where the client is told to send its messages. */
  open(postPath: string, signal: AbortSignal): Response {
    if (this.#connections.size >= MAX_SESSIONS)
      return refusal(503, `All ${MAX_SESSIONS} sessions are in use.`, '');
    const { clock, newId } = this.server.options;
    const id = newId();
    const stream = new SseWriter({ clock, signal });
    const connection = new McpConnection(
      this.server,
      (data) => stream.send({ event: 'message', data }),
      'legacy',
    );
    this.#connections.set(id, connection);
    stream.send({ event: 'endpoint', data: `${postPath}?session=${id}` });
    stream.onClose(() => {
      this.#connections.delete(id);
      connection.close();
    });
    return stream.response;
  }

  post(id: string | null, body: string): Response {
    const connection = this.#connections.get(id ?? '');
    if (!connection) return refusal(404, 'That stream is not open, so its session is over.', body);
    // The work starts once the POST has been accepted.
    this.server.options.clock.after(1, () => void connection.receive(body));
    return new Response(null, { status: 202 });
  }
}
