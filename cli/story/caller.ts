import { chunksOf, JSON_TYPE, postJson, header, type Http, type HttpRequest } from '@/lib/protocol/http';
import { RpcError, type JsonObject } from '@/lib/protocol/jsonrpc/message';
import { Peer } from '@/lib/protocol/jsonrpc/peer';
import type { ServerDescription } from '@/lib/protocol/mcp/client/link';
import { HttpFailure, readMessages, type OpenTransport } from '@/lib/protocol/mcp/client/transport';
import { HEADER_MISMATCH } from '@/lib/protocol/mcp/modern/wire';
import { tasksClient } from '@/lib/protocol/mcp/tasks/client';
import type { Send, ServerStory } from '@/lib/sim/server-story/schema';
import { realClock } from '@/mocks/real-world';
import type { Failure } from '../connect/cause';
import { leave } from '../connect/client';
import { connect, openWire, type WireOptions } from '../connect/connect';
import type { Deadline } from '../connect/deadline';
import type { Remote, Target } from '../connect/target';

// The client that a story works, for each protocol.

export interface SendOptions {
  signal: AbortSignal;
  wantsProgress: boolean;
}

export interface Caller {
  deadline: Deadline;
  /** Only for MCP. */
  server?: ServerDescription;
  /** Why there is no connection. */
  failure?: Failure;
  /** Settles when the reply has come, or the stream has ended. */
  send(send: Send, options: SendOptions): Promise<unknown>;
  close(): Promise<void>;
}

export interface CallerOptions extends WireOptions {
  /** Answers an elicitation. */
  ask(params: JsonObject): Promise<JsonObject>;
}

async function mcpCaller(story: ServerStory, target: Target, options: CallerOptions): Promise<Caller> {
  const { steps, revision, elicitation } = story;
  const { client, ...connection } = await connect(target, {
    ...options,
    name: 'wirewalk',
    revisions: revision && [revision],
    handlers: elicitation || steps.some(({ answer }) => answer) ? { elicitation: options.ask } : undefined,
    extensions: [tasksClient()],
    // With sessions, what belongs to no request comes on a stream of its own.
    listenLate: !steps.some(({ wait, answer, until }) => wait ?? answer ?? until),
  });
  return {
    ...connection,
    close() {
      if (!steps.some(({ send }) => send?.method === 'tools/call')) connection.hurry?.();
      return connection.close();
    },
    async send({ method, params }, { signal, wantsProgress }) {
      const limits = { signal, timeoutMs: Infinity };
      const request = (): Promise<JsonObject> =>
        client.request(method, params as JsonObject, {
          ...limits,
          onProgress: wantsProgress ? () => {} : undefined,
        });
      const { tools } = await request().catch((error: unknown) => {
        if (!(method === 'tools/call' && error instanceof RpcError && error.code === HEADER_MISMATCH))
          throw error;
        // The tool's schema asks for headers, which a client learns from the list.
        return client.listTools(limits).then(request);
      });
      if (method === 'tools/list' && Array.isArray(tools)) client.admitTools(tools);
    },
  };
}

function postTransport({ http, url }: { http: Http; url: string }): OpenTransport {
  return ({ receive }) => ({
    async send(body, { signal, isPending }) {
      const response = await http({ ...postJson(url, body), signal });
      const text = await readMessages(response, receive);
      if (isPending?.()) throw new HttpFailure(response.status, text);
    },
    close() {},
  });
}

async function jsonRpcCaller(target: Target, options: WireOptions): Promise<Caller> {
  const { via, deadline } = await openWire(target, options);
  const peer: Peer = new Peer({
    clock: realClock,
    send: (text, about) => transport.send(text, about),
    route: () => undefined,
    onUnreadable() {},
  });
  const transport = await (typeof via === 'function' ? via : postTransport(via))({
    receive: (text) => void peer.receive(text).catch(() => {}),
    closed: (reason) => peer.close(reason),
  });
  return {
    deadline,
    send: ({ method, params, notification }, { signal }) =>
      notification
        ? Promise.resolve(transport.send(JSON.stringify({ jsonrpc: '2.0', method, params }), {}))
        : peer.request(method, params, { signal, timeoutMs: Infinity }),
    close: () => leave(transport),
  };
}

function requestOf(
  { method, path = '', query = {}, headers = {}, body }: Send,
  { url: base }: Remote,
): HttpRequest {
  const url = new URL(path, base);
  if (url.origin !== base.origin)
    throw new Error('The path leads to another server. A story reaches only the one on the command line.');
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, String(value));
  const own = Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, String(value)]));
  const isJson = body !== undefined && typeof body !== 'string';
  if (isJson && !header(own, 'Content-Type')) own['Content-Type'] = JSON_TYPE;
  return { method, url: url.pathname + url.search, headers: own, body: isJson ? JSON.stringify(body) : body };
}

async function httpCaller(target: Remote, options: WireOptions): Promise<Caller> {
  const { via, deadline } = await openWire(target, options);
  const { http } = via as { http: Http };
  return {
    deadline,
    async send(send, { signal }) {
      // The tap records each chunk as it is read.
      for await (const chunk of chunksOf(await http({ ...requestOf(send, target), signal }))) void chunk;
    },
    // Open streams end with this process.
    async close() {},
  };
}

export function openCaller(story: ServerStory, target: Target, options: CallerOptions): Promise<Caller> {
  if (story.protocol === 'jsonrpc') return jsonRpcCaller(target, options);
  if (story.protocol !== 'http') return mcpCaller(story, target, options);
  if ('command' in target)
    throw new Error(
      'A story with protocol: http needs a URL. Start the server yourself, and give its address.',
    );
  return httpCaller(target, options);
}
