import { isEventStream, postJson, SSE_TYPE, textOf, type Http } from '../../http';
import { RequestFailure } from '../../jsonrpc/requester';
import { readEvents } from '../../sse/reader';
import { HttpFailure, type OpenTransport } from '../client/transport';

/** Only to resolve a path against: the `Http` function decides who is asked. */
const BASE = 'http://server.invalid';

/** https://modelcontextprotocol.io/specification/2024-11-05/basic/transports#http-with-sse */
export function httpSse(http: Http, url: string): OpenTransport {
  return async ({ receive, closed, ended }) => {
    const stream = new AbortController();
    const close = (): void => stream.abort();
    ended?.addEventListener('abort', close);
    const response = await http({ method: 'GET', url, headers: { Accept: SSE_TYPE }, signal: stream.signal });
    if (!isEventStream(response.headers)) throw new HttpFailure(response.status, await textOf(response));

    const endpoint = await new Promise<string>((found, missing) => {
      void readEvents(response, {
        onEvent: ({ event = 'message', data }) =>
          event === 'endpoint' ? found(data) : event === 'message' && receive(data),
      })
        .catch(() => {})
        .then(() => {
          missing(new RequestFailure('closed', 'The stream ended before its endpoint event.'));
          closed('The stream ended, and the session with it.');
        });
    });
    ended?.removeEventListener('abort', close);
    const { pathname, search } = new URL(endpoint, BASE + url);

    return {
      async send(text) {
        const accepted = await http(postJson(pathname + search, text));
        const body = await textOf(accepted);
        if (accepted.status >= 300) throw new HttpFailure(accepted.status, body);
      },
      close,
    };
  };
}
