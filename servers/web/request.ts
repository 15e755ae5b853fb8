import type { HttpHeaders, HttpRequest } from '@/lib/protocol/http';
import { FORM_TYPE } from '@/mocks/oauth/wire';

export function getRequest({ host, pathname, search }: URL, headers?: HttpHeaders): HttpRequest {
  return { method: 'GET', url: pathname + search, headers: { Host: host, ...headers } };
}

export function formRequest(url: string, fields: Record<string, string>, headers?: HttpHeaders): HttpRequest {
  return {
    method: 'POST',
    url,
    headers: { 'Content-Type': FORM_TYPE, ...headers },
    body: String(new URLSearchParams(fields)),
  };
}

/** A request's method and path, such as `GET /authorize`, and the fields of its query or form. */
export function readRequest({ method, url, body }: HttpRequest): {
  route: string;
  fields: Record<string, string | undefined>;
} {
  const [path, query] = url.split('?');
  return { route: `${method} ${path}`, fields: Object.fromEntries(new URLSearchParams(body ?? query)) };
}
