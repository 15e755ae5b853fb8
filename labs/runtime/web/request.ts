import { Body } from './body';

const USUAL_METHODS = /^(delete|get|head|options|post|put)$/i;

/** The standard `Request`, with a body that is read inside the simulation. */
export class LabRequest extends Body {
  readonly url: string;
  readonly method: string;
  readonly signal: AbortSignal;

  constructor(input: string | URL | LabRequest, init: RequestInit = {}) {
    const old = input instanceof LabRequest ? input : undefined;
    const body = init.body ?? (old && Body.take(old)) ?? null;
    super(body, init.headers ?? old?.headers);
    const method = init.method ?? old?.method ?? 'GET';
    this.method = USUAL_METHODS.test(method) ? method.toUpperCase() : method;
    this.url = old?.url ?? new URL(String(input)).href;
    this.signal = init.signal ?? old?.signal ?? new AbortController().signal;
    if (body !== null && ['GET', 'HEAD'].includes(this.method))
      throw new TypeError(`A ${this.method} request can’t have a body. Did you mean to add method: 'POST'?`);
  }

  clone(): LabRequest {
    const { url, method, headers, signal } = this;
    return new LabRequest(url, { method, headers, signal, body: Body.copy(this) });
  }
}
