import type { CryptoKey, TokenEndpointResponse } from 'oauth4webapi';
import type { Clock } from '../clock';
import type { HttpRequest, WholeResponse } from '../http';

export type Tokens = TokenEndpointResponse;

/** One request of a sign-in. */
export interface OAuthRequest extends Omit<HttpRequest, 'url'> {
  url: URL;
  /** The server that gave us `url`, so that `send` can refuse an address that this server may not name. */
  namedBy: URL;
}

export interface OAuthResponse extends WholeResponse {
  /** Where the answer came from, if the request was redirected. */
  url?: URL;
}

/** A client that was registered beforehand. */
export interface KnownClient {
  id: string;
  secret?: string;
  /** For `private_key_jwt`. */
  key?: CryptoKey;
  /** The authorization server that it is registered with. By default, the first one that it is used with. */
  issuer?: string;
}

export interface Browser {
  redirectUri(): string | Promise<string>;
  /** Opens `url` for the user, and gives the URL that the browser comes back to, if it does. */
  visit(url: URL, namedBy: URL): Promise<URL | undefined>;
}

export interface OAuthSetting {
  clock: Clock;
  /** The URL of the MCP server. */
  endpoint: URL;
  /** It must not follow the redirect of a POST, which carries secrets. */
  send(request: OAuthRequest): Promise<OAuthResponse>;
  /** What the client calls itself when it registers. */
  name: string;
  known?: KnownClient;
  /** Where its client ID metadata document is published. */
  documentUrl?: string;
  /** Asked for at first, in place of the scopes that the server suggests. */
  scopes?: string[];
  /** Without one, the client acts for itself, with the client credentials grant. */
  browser?: Browser;
  /** A simulation replaces these two, so that its runs repeat. */
  newState?(): string;
  newVerifier?(): string;
  onPkce?(verifier: string, challenge: string): void;
  onTokens?(tokens: Tokens, issuer: string): void;
  /** Hears each token, code or secret before it is sent anywhere. */
  onSecret?(secret: string): void;
  /** Hears that requests are waiting for a token, until `work` settles. */
  onWait?(work: Promise<unknown>): void;
}
