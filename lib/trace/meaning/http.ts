import { header } from '../../protocol/http';
import { describe } from '../describe';
import { WITHHELD, type Packet } from '../format';
import { oauthRequest, oauthResponse } from './oauth';
import { fieldsOf, quote, summarise, tally, textOf } from './words';

// HTTP messages whose body is not JSON-RPC.

type Request = Packet & { part: 'request' };
type Response = Packet & { part: 'response' };

const STATUSES: Record<number, string> = {
  101: 'Switching to WebSocket',
  202: 'Got it',
  204: 'Got it, nothing to send back',
  304: 'Nothing has changed',
  400: 'That request isn’t valid',
  401: 'Sign in first',
  403: 'You aren’t allowed to do that',
  404: 'There’s nothing at that URL',
  405: 'That HTTP method isn’t allowed here',
  406: 'Your Accept header doesn’t fit',
  408: 'The request took too long',
  410: 'That URL is gone for good',
  413: 'That request is too large',
  415: 'I can’t read that Content-Type',
  429: 'Too many requests',
  500: 'Something broke on my side',
  502: 'The server behind me failed',
  503: 'I’m not available right now',
  504: 'The server behind me timed out',
};

export function requestMeaning(request: Request): string {
  const { method, url, headers } = request.head;
  const has = (name: string): string | undefined => header(headers, name);
  const [path = '', query = ''] = url.replace(/^\w+:\/\/[^/]*/, '').split('?');
  const oauth = oauthRequest(request);
  if (oauth) return oauth;
  if (describe(request).fault && request.text !== WITHHELD) return 'A body that isn’t valid JSON';
  if (has('Upgrade')) return 'Let’s switch to WebSocket';
  if (method === 'OPTIONS') return 'May this page call you?';
  if (method === 'DELETE') return has('Mcp-Session-Id') ? 'End my session' : `Delete ${path}`;
  if (method === 'POST' && request.text && path.endsWith('/api-key')) return 'Here’s my API key';
  if (method !== 'GET') return `${request.text ? 'Here’s data' : 'A request'} for ${path}`;
  if (has('Last-Event-ID')) return `Resume after event ${textOf(has('Last-Event-ID'))}`;
  if (has('Accept')?.includes('text/event-stream')) return 'Open a stream of events';
  if (has('If-None-Match') ?? has('If-Modified-Since')) return 'Has it changed?';
  if (/\bwait=[1-9]/.test(query)) return 'Anything new? I’ll wait';
  if (path.endsWith('/poll') || /\b(after|since)=/.test(query)) return 'Anything new?';
  return /\/(health|ready|live)z?$/.test(path) ? 'Are you healthy?' : `Send me ${path}`;
}

export function responseMeaning(response: Response, request: Request | undefined): string {
  const { status, headers } = response.head;
  const { json } = describe(response);
  const oauth = oauthResponse(response, json);
  if (oauth) return oauth;
  const wait = header(headers, 'Retry-After') ?? '';
  if (status >= 400 && /^\d+$/.test(wait))
    return `${status === 429 ? 'Too many requests' : 'Not now'}: retry in ${wait} s`;
  if (status === 404 && request && header(request.head.headers, 'Mcp-Session-Id'))
    return 'I don’t know that session';
  const known = STATUSES[status];
  if (known) return known;
  if (status >= 400) return 'The request failed';
  if (status >= 300) {
    const host = /^https?:\/\/([\w.:-]+)(\/|$)/.exec(header(headers, 'Location') ?? '')?.[1];
    return host ? `Go to ${host}` : 'Look at another URL';
  }
  if (response.streams) return 'The stream is open';
  const { events } = fieldsOf(json);
  if (Array.isArray(events)) return events.length === 0 ? 'Nothing new' : tally(events, 'event');
  if (header(headers, 'Content-Type')?.includes('html')) return 'Here’s the page';
  return (json === undefined ? quote(response.text) : summarise(json)) || 'OK';
}
