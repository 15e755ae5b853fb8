import { JSON_TYPE } from '@/lib/protocol/http';
import { Body } from './body';

export const STATUSES_WITHOUT_BODY = [204, 205, 304];

/** The standard `Response`, with a body that is read inside the simulation. */
export class LabResponse extends Body {
  readonly status: number;
  readonly statusText: string;
  readonly redirected = false;
  url = '';

  constructor(body: unknown = null, { status = 200, statusText = '', headers }: ResponseInit = {}) {
    super(body, headers);
    this.status = Math.trunc(status);
    this.statusText = statusText;
    if (!(this.status >= 200 && this.status <= 599))
      throw new RangeError(`A response’s status must be from 200 to 599, and this one is ${status}.`);
    if (body !== null && STATUSES_WITHOUT_BODY.includes(this.status))
      throw new TypeError(
        `A ${status} response can’t have a body. Use new Response(null, { status: ${status} }).`,
      );
  }

  static json(value: unknown, init: ResponseInit = {}): LabResponse {
    const text = JSON.stringify(value);
    if (text === undefined) throw new TypeError(`Response.json() can’t turn ${typeof value} into JSON.`);
    const headers = new Headers(init.headers);
    if (!headers.has('Content-Type')) headers.set('Content-Type', JSON_TYPE);
    return new LabResponse(text, { status: init.status, statusText: init.statusText, headers });
  }

  static redirect(url: string | URL, status = 302): LabResponse {
    return new LabResponse(null, { status, headers: { Location: new URL(url).href } });
  }

  get ok(): boolean {
    return this.status < 300;
  }

  clone(): LabResponse {
    return Object.assign(new LabResponse(Body.copy(this), this), { url: this.url });
  }
}
