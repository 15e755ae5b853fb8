import type { HttpHeaders, HttpRequest } from '../protocol/http';
import type { Packet, RequestHead, ResponseHead } from './format';

export const REASONS: Record<number, string> = {
  101: 'Switching Protocols',
  200: 'OK',
  201: 'Created',
  202: 'Accepted',
  204: 'No Content',
  301: 'Moved Permanently',
  302: 'Found',
  303: 'See Other',
  304: 'Not Modified',
  307: 'Temporary Redirect',
  308: 'Permanent Redirect',
  400: 'Bad Request',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'Not Found',
  405: 'Method Not Allowed',
  406: 'Not Acceptable',
  408: 'Request Timeout',
  409: 'Conflict',
  410: 'Gone',
  413: 'Content Too Large',
  415: 'Unsupported Media Type',
  422: 'Unprocessable Content',
  429: 'Too Many Requests',
  500: 'Internal Server Error',
  501: 'Not Implemented',
  502: 'Bad Gateway',
  503: 'Service Unavailable',
  504: 'Gateway Timeout',
};

export function startLine(head: RequestHead | ResponseHead): string {
  return 'method' in head
    ? `${head.method} ${head.url}`
    : `${head.status} ${REASONS[head.status] ?? ''}`.trim();
}

/** A packet as HTTP/1.1 writes it, without what an HTTP stack adds by itself, such as `Host` and framing. */
export function wireText(packet: Packet): string {
  if (!('head' in packet)) return packet.text;
  const first =
    packet.part === 'request' ? `${startLine(packet.head)} HTTP/1.1` : `HTTP/1.1 ${startLine(packet.head)}`;
  return [
    first,
    ...Object.entries(packet.head.headers).map(([name, value]) => `${name}: ${value}`),
    '',
    packet.text,
  ].join('\r\n');
}

const REQUEST_LINE = /^(GET|POST|PUT|PATCH|DELETE|OPTIONS) +(\/[!-~]*)(?: +HTTP\/[\d.]+)?\s*$/;
const HEADER_LINE = /^([\w!#$%&'*+.^`|~-]+):([\t -~]*)$/;

/** Reads a request as a person edits it. The body is taken as it stands; a fault in the head throws. */
export function parseRequestText(text: string): HttpRequest {
  const trimmed = text.trimStart();
  const gap = /\r?\n[ \t]*\r?\n/.exec(trimmed);
  const [first = '', ...lines] = trimmed.slice(0, gap?.index).trimEnd().split(/\r?\n/);
  const [, method, url] = REQUEST_LINE.exec(first) ?? [];
  if (!method || !url)
    throw new Error('Line 1 needs a method and a path without spaces, such as "POST /api/rpc".');
  const headers = new Map<string, string>();
  lines.forEach((line, index) => {
    const [, name, value = ''] = HEADER_LINE.exec(line) ?? [];
    if (!name)
      throw new Error(
        `Line ${index + 2} is not a header. Write "Name: value" in ASCII, and leave a blank line before the body.`,
      );
    headers.set(name, headers.has(name) ? `${headers.get(name)}, ${value.trim()}` : value.trim());
  });
  const body = gap ? trimmed.slice(gap.index + gap[0].length) : '';
  if (method === 'GET' && body.trim() !== '') throw new Error('A GET request cannot have a body.');
  return {
    method,
    url,
    headers: Object.fromEntries(headers) as HttpHeaders,
    body: method === 'GET' ? undefined : body,
  };
}

/** One word for a POSIX shell. Control characters are spelled out, so that pasting cannot act on the terminal. */
function quote(text: string): string {
  const escaped = text
    .replaceAll("'", "'\\''")
    .replace(
      /[^\t\n -~\u00a0-\uffff]/g,
      (char) =>
        `'$'${Array.from(new TextEncoder().encode(char), (byte) => `\\x${byte.toString(16).padStart(2, '0')}`).join('')}''`,
    );
  return `'${escaped}'`;
}

export function toCurl({ method, url, headers }: RequestHead, body: string, origin: string): string {
  return [
    `curl --no-buffer --include --globoff${method === 'GET' ? '' : ` -X ${method}`} ${quote(origin + url)}`,
    ...Object.entries(headers).map(
      ([name, value]) => `-H ${quote(value ? `${name}: ${value}` : `${name};`)}`,
    ),
    ...(body ? [`--data-raw ${quote(body)}`] : []),
  ].join(' \\\n  ');
}
