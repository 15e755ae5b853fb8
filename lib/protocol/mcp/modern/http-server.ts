import { emptyReply, jsonReply, type Reply } from '../../http';
import { ErrorCode, notificationText, RpcError, type RpcRequest } from '../../jsonrpc/message';
import { Responder, type Answer } from '../../jsonrpc/responder';
import { addressOf } from '../../quota';
import { SseWriter } from '../../sse/writer';
import { FEATURES, LATEST } from '../revisions';
import { refusal, refuseAccept, type Incoming } from '../server/http';
import type { McpServer } from '../server/server';
import { decodeHeaderValue, mayBeWrapped, mirroredHeaders } from './headers';
import { routeModern } from './server';
import { HEADER_MISMATCH, MISSING_CAPABILITY } from './wire';

/**
 * Answers one POST: with JSON, or with a stream as soon as the method has a notification to send.
 * A disconnect cancels the request.
 * https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/streamable-http
 */
export function answerModern(server: McpServer, incoming: Incoming): Promise<Reply> {
  return new Promise((respond) => {
    const { method, headers, body, signal } = incoming;
    const refused =
      method === 'POST'
        ? refuseAccept(incoming)
        : refusal(405, 'This revision has only POST.', body, { Allow: 'POST' });
    if (refused) return respond(refused);

    const { clock, onStage } = server.options;
    let stream: SseWriter | undefined;
    let routed = false;
    const route = routeModern(server, {
      checkTransport: (request) => checkHeaders(server, request, headers),
    });
    const responder: Responder = new Responder({
      dialect: FEATURES[LATEST].dialect,
      route: (request) => server.calls.limit(route(request)),
      address: addressOf(headers),
      onStage(stage, about) {
        routed ||= stage === 'route';
        onStage?.(stage, about);
      },
      onResponse: () => respond(refusal(400, 'In this revision a client sends no responses.', body)),
      notify(name, params) {
        if (!stream) {
          stream = new SseWriter({ clock, signal });
          stream.onClose(() => responder.cancel());
          respond(stream.response);
        }
        stream.send({ data: notificationText(name, params) });
      },
    });
    const outcome = responder.answer(body);
    if (signal.aborted) responder.cancel();
    signal.addEventListener('abort', () => responder.cancel());

    void Promise.resolve(outcome).then((answer) => {
      if (!stream)
        return respond(answer ? jsonReply(answer.text, statusOf(answer, routed)) : emptyReply(202));
      if (answer) stream.send({ data: answer.text });
      stream.close();
    });
  });
}

function checkHeaders(server: McpServer, request: RpcRequest, headers: Incoming['headers']): void {
  const wanted = mirroredHeaders(request, (tool) => server.tools.get(tool), server.options.extensions);
  for (const [name, value] of Object.entries(wanted)) {
    const received = headers.get(name);
    if (received === null) throw new RpcError(HEADER_MISMATCH, `Header mismatch: ${name} is missing`);
    const said = mayBeWrapped(name) ? decodeHeaderValue(received) : received;
    // 42.0 and 42 are the same integer.
    if (
      said !== value &&
      !(name.startsWith('Mcp-Param-') && /^-?\d+$/.test(value) && said?.replace(/\.0+$/, '') === value)
    ) {
      throw new RpcError(
        HEADER_MISMATCH,
        `Header mismatch: ${name} says "${received}" but the body says "${value}"`,
      );
    }
  }
}

/** A method's own error is no HTTP error: a client may take a 400 for a server of another era. */
function statusOf({ errorCode }: Answer, routed: boolean): number {
  if (routed && errorCode !== MISSING_CAPABILITY) return 200;
  return errorCode === ErrorCode.methodNotFound ? 404 : 400;
}
