import type { Clock } from '../../clock';
import { JSON_TYPE, jsonResponse, SSE_TYPE } from '../../http';
import { ErrorCode, invalidRequest, RpcError, type RpcRequest } from '../../jsonrpc/message';
import { Responder, type Answer, type StageListener } from '../../jsonrpc/responder';
import { SseWriter } from '../../sse/writer';
import { FEATURES, LATEST } from '../revisions';
import type { McpServer } from '../server';
import { routeModern } from './server';
import { HEADER_MISMATCH, headerSays, mirroredHeaders } from './wire';

export interface Post {
  headers: Headers;
  body: string;
  /** Aborts when the client disconnects, which cancels the request. */
  signal: AbortSignal;
}

/**
 * Answers one POST: with JSON, or with a stream as soon as the method has a notification to send.
 * https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/streamable-http
 */
export function answerModernPost(
  server: McpServer,
  { headers, body, signal }: Post,
  clock: Clock,
  onStage?: StageListener,
): Promise<Response> {
  return new Promise((respond) => {
    let stream: SseWriter | undefined;
    let isResponse = false;
    let routed = false;
    const responder: Responder = new Responder({
      dialect: FEATURES[LATEST].dialect,
      route: routeModern(server, (request) => checkHeaders(request, headers)),
      onStage(stage, about) {
        routed ||= stage === 'route';
        onStage?.(stage, about);
      },
      onResponse: () => (isResponse = true),
      notify(method, params) {
        if (!stream) {
          stream = new SseWriter({ clock, signal });
          stream.onClose(() => responder.cancel());
          respond(stream.response);
        }
        stream.send({ data: JSON.stringify({ jsonrpc: '2.0', method, params }) });
      },
    });
    const refuse = (status: number, reason: string): void =>
      respond(jsonResponse(responder.refuse(invalidRequest({ reason })).text, status));

    if (!acceptsBoth(headers.get('Accept') ?? ''))
      return refuse(406, `Accept must list both ${JSON_TYPE} and ${SSE_TYPE}.`);
    const outcome = responder.answer(body);
    if (isResponse) return refuse(400, 'In this revision a client sends no responses.');
    if (signal.aborted) responder.cancel();
    signal.addEventListener('abort', () => responder.cancel());

    void Promise.resolve(outcome).then((answer) => {
      if (!stream)
        return respond(
          answer
            ? jsonResponse(answer.text, routed ? 200 : refusalStatus(answer))
            : new Response(null, { status: 202 }),
        );
      if (answer) stream.send({ data: answer.text });
      stream.close();
    });
  });
}

function acceptsBoth(accept: string): boolean {
  return [JSON_TYPE, SSE_TYPE].every((type) => accept.toLowerCase().includes(type));
}

function checkHeaders(request: RpcRequest, headers: Headers): void {
  for (const [name, value] of Object.entries(mirroredHeaders(request))) {
    const received = headers.get(name);
    if (received === null) throw new RpcError(HEADER_MISMATCH, `Header mismatch: ${name} is missing`);
    if (name === 'Mcp-Name' ? !headerSays(received, value) : received !== value) {
      throw new RpcError(
        HEADER_MISMATCH,
        `Header mismatch: ${name} says "${received}" but the body says "${value}"`,
      );
    }
  }
}

/** Only a request that never reached its method is an HTTP error. A client may take a 400 for a server of another era. */
function refusalStatus({ errorCode }: Answer): number {
  return errorCode === ErrorCode.methodNotFound ? 404 : 400;
}
