import type { Tool } from '@modelcontextprotocol/server';
import { isEventStream, JSON_TYPE, SSE_TYPE, textOf, type HttpResponse } from '../../http';
import { RequestFailure, type Send } from '../../jsonrpc/requester';
import { readEvents } from '../../sse/reader';
import type { Revision } from '../revisions';

export interface TransportEvents {
  receive(text: string): void;
  /** The transport has ended by itself, and nothing more can come. */
  closed(reason: string): void;
  /** The server has forgotten the session. Requests under way will each hear of it. Without this, `closed` is told. */
  expired?(reason: string): void;
  /** Aborts when the client ends the connection, which it may do before the transport has opened. */
  ended?: AbortSignal;
}

/** The client's end of a way to carry messages. A custom transport needs only `send` and `close`. */
export interface Transport {
  send: Send;
  close(): unknown;
  /** The handshake has settled on this revision. */
  agreed?(revision: Revision): void;
  /** Makes sure that the server can send what belongs to no request. */
  listen?(): Promise<void>;
  /** Sees the listed tools, and returns those that it can carry calls for. */
  admitTools?(tools: Tool[]): Tool[];
}

export type OpenTransport = (events: TransportEvents) => Transport | Promise<Transport>;

export const POST_HEADERS = { 'Content-Type': JSON_TYPE, Accept: `${JSON_TYPE}, ${SSE_TYPE}` };

/** An HTTP response that did not answer the request in it. */
export class HttpFailure extends RequestFailure {
  constructor(
    readonly status: number,
    body = '',
  ) {
    super(
      'closed',
      status < 300
        ? 'The HTTP response ended without an answer.'
        : `The server answered ${status}. ${body.slice(0, 300)}`.trim(),
    );
  }
}

/** Passes on each message of a response, whichever of its two forms it has, and returns a JSON body's text. */
export async function readMessages(
  response: HttpResponse,
  receive: (text: string) => void,
  more?: Pick<Parameters<typeof readEvents>[1], 'onId' | 'onRetry'>,
): Promise<string> {
  if (isEventStream(response.headers)) {
    await readEvents(response, {
      ...more,
      onEvent: ({ event = 'message', data }) => event === 'message' && data && receive(data),
    });
    return '';
  }
  const text = await textOf(response);
  if (text && (response.status === 200 || text.includes('"jsonrpc"'))) receive(text);
  return text;
}
