import type { Tool } from '@modelcontextprotocol/server';
import type { Http, HttpHeaders } from '../../http';
import { HttpFailure, POST_HEADERS, readMessages, type OpenTransport } from '../client/transport';
import type { Extension } from '../extension';
import { encodeHeaderValue, mirroredHeaders, mirroredParams } from './headers';

/** Stateless Streamable HTTP: one POST a request. Giving one up closes its connection, and that is the cancellation. */
export function modernHttp(http: Http, url: string, extensions?: readonly Extension[]): OpenTransport {
  return ({ receive }) => {
    let tools = new Map<string, Tool>();
    return {
      async send(body, about) {
        const { message } = about;
        // On this transport a client sends no responses, and has no notifications to send.
        if (message?.id === undefined) return;
        // In V8, adding keys to a copy is several times slower if the copy was made by spreading.
        const headers: HttpHeaders = Object.assign({}, POST_HEADERS);
        const mirrored = mirroredHeaders(message, (tool) => tools.get(tool), extensions);
        for (const [name, value] of Object.entries(mirrored)) headers[name] = encodeHeaderValue(value);
        const response = await http({ method: 'POST', url, headers, body, signal: about.signal });
        const text = await readMessages(response, receive);
        if (about.isPending?.()) throw new HttpFailure(response.status, text);
      },
      admitTools(listed) {
        tools = new Map(listed.filter(mirroredParams).map((tool) => [tool.name, tool]));
        return [...tools.values()];
      },
      close() {},
    };
  };
}
