import * as oauth from 'oauth4webapi';
import { capitalised, jsonResponse, type HttpHeaders } from '../http';
import type { JsonObject } from '../jsonrpc/message';
import { secureUrl, type Issuer } from './discovery';
import { objectIn } from './metadata';
import type { OAuthSetting } from './setting';
import { Problem } from './sign-in-error';

interface PostOptions {
  [oauth.allowInsecureRequests]: true;
  [oauth.customFetch](
    url: string,
    init: { method: string; headers: HttpHeaders; body: URLSearchParams | string },
  ): Promise<Response>;
}

/** The library is stricter than many servers, so an answer is brought into the form that it expects. */
const ANSWERS = {
  // RFC 7591 requires the expiry beside a secret, but servers often leave it out.
  registration_endpoint: {
    status: 201,
    amend: (json: JsonObject) => ({ client_secret_expires_at: 0, ...json }),
  },
  // An ID token says who the user is, which an MCP client has no use for.
  token_endpoint: { status: 200, amend: (json: JsonObject) => ({ ...json, id_token: undefined }) },
};

/** The options that send one of the library's requests to this endpoint through `setting.send`. */
export function postOptions({ send }: OAuthSetting, issuer: Issuer, name: keyof typeof ANSWERS): PostOptions {
  const url = secureUrl(issuer.metadata[name], `\`${name}\``);
  return {
    // `secureUrl` has made this check, and allows localhost too.
    [oauth.allowInsecureRequests]: true,
    async [oauth.customFetch](_url, init) {
      const headers = new Headers(init.headers);
      // The library adds it in Node alone, and a simulated run must be the same everywhere.
      headers.delete('User-Agent');
      const request = { method: init.method, url, headers: capitalised(headers), body: String(init.body) };
      const { status, body } = await send({ ...request, namedBy: issuer.url });
      const json = objectIn(body);
      if (typeof json?.error === 'string') return jsonResponse(body, 400);
      if (status >= 300) throw new Problem(`${url.href} answered ${status}.`);
      if (!json) throw new Problem(`${url.href} answered ${status}, but not with a JSON object.`);
      const given = Object.fromEntries(Object.entries(json).filter(([, value]) => (value ?? '') !== ''));
      return jsonResponse(JSON.stringify(ANSWERS[name].amend(given)), ANSWERS[name].status);
    },
  };
}
