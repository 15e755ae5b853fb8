import { header, isEventStream } from '../../protocol/http';
import { byteLength } from '../../protocol/limits';
import type { ResponseHead } from '../../trace/format';
import type { CurlCommand } from './curl-command';
import { messagesIn } from './gist';
import type { LoggedExchange } from './http-exchanges';
import { hasNoBody, joinHeaders } from './http-parts';
import { CUT_END } from './importer';
import { JsonSpan, parseOrNothing } from './json-span';
import { readPastedStream, type PastedLine } from './sse-stream';
import type { TraceBuilder } from './trace-builder';

export interface PastedHead {
  line: number;
  /** A request's method and path, or a response's status. */
  start: string[];
  headers: string[][];
  /** Its blank line was seen, so no header is missing. */
  ended: boolean;
}

/** What a terminal showed of one request and its response. */
export interface Transfer {
  command?: CurlCommand & { line: number; bodyLine: number };
  request?: PastedHead;
  response?: PastedHead;
  body: PastedLine[];
  error?: PastedLine;
}

/** A body, without the prompt or chat that follows it. Nothing, if it was cut short. */
function readBody(lines: PastedLine[], head: ResponseHead | undefined): string | undefined {
  const text = lines
    .map((line) => line.text)
    .join('\n')
    .trim();
  const length = Number(head && header(head.headers, 'Content-Length'));
  if (/^[[{]/.test(text)) {
    const span = new JsonSpan(text, 0);
    if (span.whole) return span.text;
    if (!(byteLength(text) >= length)) return undefined;
  }
  return length >= 0
    ? new TextDecoder().decode(new TextEncoder().encode(text).subarray(0, length)).trimEnd()
    : text;
}

function readRequest(
  { command, request, response }: Transfer,
  { remarks }: TraceBuilder,
): LoggedExchange['request'] {
  const shown = request ?? command;
  if (!shown) return undefined;
  const [method = '', url = ''] = request?.start ?? [command?.method, command?.path];
  const headers = request
    ? joinHeaders(request.ended ? request.headers : request.headers.slice(0, -1))
    : (command?.headers ?? {});
  // After a redirect curl may ask again with GET, and no body.
  const body = command?.method === method ? command.body : method === 'POST' ? undefined : '';
  if (body === undefined)
    remarks.add(
      'curl does not print the body of a request. Paste the command too, with the body written out in it.',
    );
  const refused = Number(response?.start[0]) >= 400;
  return {
    line: command && body && !refused ? command.bodyLine : shown.line,
    at: shown.line,
    head: { method, url, headers },
    text: body ?? '',
    ...(body === undefined && { noBody: true }),
    ...((request ? !request.ended : command?.someHeaders) && { someHeaders: true }),
  };
}

function readResponse(
  { response, body: lines }: Transfer,
  builder: TraceBuilder,
): LoggedExchange['response'] {
  const head = response && { status: Number(response.start[0]), headers: joinHeaders(response.headers) };
  const first = lines.find(({ text }) => text.trim() !== '');
  const at = (response ?? first)?.line;
  if (at === undefined) return undefined;
  // A paste that ends in a head may have lost only its blank line, or half of its last header.
  if (head && !response.ended)
    return {
      line: at,
      at,
      head: { ...head, headers: joinHeaders(response.headers.slice(0, -1)) },
      text: '',
      noBody: true,
      someHeaders: true,
    };
  if (head ? isEventStream(head.headers) : lines.some(({ text }) => /^(data|event):/.test(text))) {
    const events = readPastedStream(lines, builder);
    return { line: at, at, head, text: '', events, ...(events.length === 0 && { noBody: true }) };
  }
  const text = head && hasNoBody(head) ? '' : readBody(lines, head);
  if (text === undefined) builder.remarks.add(CUT_END);
  const isMessage = messagesIn(parseOrNothing(text ?? '')).length > 0;
  if (!head) return isMessage ? { line: at, at, text: text as string } : undefined;
  // With no length to go by, what follows a 202 is more likely chat than a body.
  const sure = isMessage || head.status !== 202 || header(head.headers, 'Content-Length') !== undefined;
  return {
    line: first && isMessage && head.status < 300 ? first.line : at,
    at,
    head,
    text: (sure && text) || '',
    ...(!(sure && text) && !hasNoBody(head) && { noBody: true }),
  };
}

export function toExchange(transfer: Transfer, builder: TraceBuilder): LoggedExchange {
  const { command, error } = transfer;
  const request = readRequest(transfer, builder);
  const response = readResponse(transfer, builder);
  if (response && !response.head)
    builder.remarks.add('Without -v or -i, curl shows neither the status nor the headers of a response.');
  return {
    server: (request && header(request.head.headers, 'Host')) ?? command?.host,
    request,
    response,
    failure: error && { ...error, at: error.line },
  };
}
