import { isEventStream, JSON_TYPE, SSE_TYPE, textOf, type Http } from '../../http';
import { RequestFailure } from '../../jsonrpc/requester';
import { readEvents } from '../../sse/reader';
import type { Transport } from './client';
import { encodeHeaderValue, mirroredHeaders } from './wire';

/** Stateless Streamable HTTP: one POST a message. Giving up a request closes its connection, and that is the cancellation. */
export function modernHttp(http: Http, url: string): Transport {
  return (receive) =>
    async (body, { message, signal }) => {
      // With no message this is a response, which a client must not send in this era.
      if (!message) return;
      const mirrored = Object.entries(mirroredHeaders(message)).map(
        ([name, value]) => [name, encodeHeaderValue(value)] as const,
      );
      const headers = {
        'Content-Type': JSON_TYPE,
        Accept: `${JSON_TYPE}, ${SSE_TYPE}`,
        ...Object.fromEntries(mirrored),
      };
      const response = await http({ method: 'POST', url, headers, body, signal });
      if (isEventStream(response.headers))
        await readEvents(response, { onEvent: ({ data }) => data && receive(data) });
      else receive(await textOf(response));
      // Nothing more can come. This fails the request only if it is still unanswered.
      throw new RequestFailure('closed', `The HTTP response (${response.status}) ended without an answer.`);
    };
}
