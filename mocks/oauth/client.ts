import * as oauth from 'oauth4webapi';
import type { Clock } from '@/lib/protocol/clock';
import { header, textOf, type Http, type HttpHeaders } from '@/lib/protocol/http';
import { scopesIn } from './scopes';

export interface ClientSetting {
  clock: Clock;
  /** The URL of the MCP server. */
  resource: string;
  /** The way to the host of this URL. */
  reach(url: URL): Http;
  metadata: { client_name: string; redirect_uris: [string] };
  /** An id that was registered beforehand. */
  knownId?: string;
  /** Where its metadata is published. */
  documentUrl?: string;
  newState(): string;
  newVerifier(): string;
  /** Opens the user's browser, and gives the URL that it comes back to, if it does. */
  visit(url: URL): Promise<URL | undefined>;
  onPkce?(verifier: string, challenge: string): void;
  onTokens?(tokens: oauth.TokenEndpointResponse): void;
  onGiveUp?(why: string): void;
}

/** A 401 or 403, with the fields of its `WWW-Authenticate`. */
interface Challenge {
  status: number;
  fields: Record<string, string | undefined>;
}

type Fetch = (
  url: string,
  init: { method: string; headers: HttpHeaders; body?: URLSearchParams | string },
) => Promise<Response>;

class GiveUp extends Error {}

/** The OAuth side of an MCP client. It takes one piece of work at a time. */
export class OAuthClient {
  tokens: oauth.TokenEndpointResponse | undefined;
  #server: oauth.AuthorizationServer | undefined;
  #client: oauth.Client | undefined;
  #scopes: string[] = [];
  #challenge: Challenge | undefined;

  constructor(private readonly setting: ClientSetting) {}

  get hasMetServer(): boolean {
    return this.#server !== undefined;
  }

  /** The way to the MCP server: it puts the token on every request, and notes a refusal. */
  readonly http: Http = async (request) => {
    const { reach, resource } = this.setting;
    const bearer = this.tokens && { Authorization: `Bearer ${this.tokens.access_token}` };
    const response = await reach(new URL(resource))({
      ...request,
      headers: { ...request.headers, ...bearer },
    });
    const text = header(response.headers, 'WWW-Authenticate');
    if (text) {
      const fields = Array.from(text.matchAll(/(\w+)="([^"]*)"/g), ([, name, value]) => [name, value]);
      this.#challenge = { status: response.status, fields: Object.fromEntries(fields) };
    }
    return response;
  };

  /** Does `work`, which uses `http`. If that is refused, it gets a better token and tries again, but never asks the user for the same thing twice. */
  async attempt(work: () => Promise<unknown>): Promise<void> {
    let refreshed = false;
    let asked: string[] | undefined;
    await this.#orGiveUp(async () => {
      for (let refusal = await this.#try(work); refusal; refusal = await this.#try(work)) {
        if (refusal.status === 401 && !refreshed) {
          refreshed = true;
          if (await this.#refresh()) continue;
        }
        const needed = scopesIn(refusal.fields.scope);
        if (asked && needed.every((scope) => asked?.includes(scope)))
          throw new GiveUp('gives up after a second refusal');
        asked = this.#scopes = [...new Set([...this.#scopes, ...needed])];
        await this.#authorize(await this.#discover(refusal));
      }
    });
  }

  /** Drops its tokens and asks for new ones. It does nothing before it has met the server. */
  async signInAgain(): Promise<void> {
    const server = this.#server;
    this.tokens = undefined;
    if (server) await this.#orGiveUp(() => this.#authorize(server));
  }

  /** Back to a first meeting. */
  forget(): void {
    this.tokens = this.#server = this.#client = undefined;
    this.#scopes = [];
  }

  async #try(work: () => Promise<unknown>): Promise<Challenge | undefined> {
    this.#challenge = undefined;
    try {
      await work();
      return undefined;
    } catch (error) {
      if (!this.#challenge) throw error;
      return this.#challenge;
    }
  }

  async #orGiveUp(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (error instanceof oauth.AuthorizationResponseError || error instanceof oauth.ResponseBodyError)
        this.setting.onGiveUp?.(`gives up after the error ${error.error}`);
      else if (error instanceof GiveUp || error instanceof oauth.OperationProcessingError)
        this.setting.onGiveUp?.(
          error.message.includes('"iss"') ? 'sees the wrong issuer, and stops' : error.message,
        );
      else throw error;
    }
  }

  async #discover({ fields }: Challenge): Promise<oauth.AuthorizationServer> {
    if (this.#server) return this.#server;
    const { clock } = this.setting;
    const resource = new URL(this.setting.resource);
    const found = fields.resource_metadata
      ? await this.#fetch(fields.resource_metadata, { method: 'GET', headers: {} })
      : await oauth.resourceDiscoveryRequest(resource, this.#options);
    const about = await clock.track(oauth.processResourceDiscoveryResponse(resource, found));
    const [named] = about.authorization_servers ?? [];
    if (!named) throw new GiveUp('no authorization server is named');
    const issuer = new URL(named);
    const response = await oauth.discoveryRequest(issuer, { ...this.#options, algorithm: 'oauth2' });
    const server = await clock.track(oauth.processDiscoveryResponse(issuer, response));
    if (!server.code_challenge_methods_supported?.includes('S256')) throw new GiveUp('PKCE is not offered');
    return (this.#server = server);
  }

  /** In the order that the specification prefers. */
  async #identify(server: oauth.AuthorizationServer): Promise<oauth.Client> {
    const { clock, knownId, documentUrl, metadata } = this.setting;
    if (knownId) return { client_id: knownId };
    if (documentUrl && server.client_id_metadata_document_supported) return { client_id: documentUrl };
    const response = await oauth.dynamicClientRegistrationRequest(server, metadata, this.#options);
    return clock.track(oauth.processDynamicClientRegistrationResponse(response));
  }

  async #authorize(server: oauth.AuthorizationServer): Promise<void> {
    const { clock, resource, metadata, newState, newVerifier, visit, onPkce } = this.setting;
    const [redirectUri] = metadata.redirect_uris;
    const client = (this.#client ??= await this.#identify(server));
    const verifier = newVerifier();
    const challenge = await clock.track(oauth.calculatePKCECodeChallenge(verifier));
    onPkce?.(verifier, challenge);
    const state = newState();
    const query = new URLSearchParams({
      response_type: 'code',
      client_id: client.client_id,
      code_challenge: challenge,
      code_challenge_method: 'S256',
      resource,
      scope: this.#scopes.join(' '),
      state,
      redirect_uri: redirectUri,
    });
    const back = await visit(new URL(`${server.authorization_endpoint}?${query}`));
    if (!back) throw new GiveUp('gives up without your answer');
    // This compares `state` and `iss`, before the code is sent anywhere.
    const answer = oauth.validateAuthResponse(server, client, back, state);
    const response = await oauth.authorizationCodeGrantRequest(
      server,
      client,
      oauth.None(),
      answer,
      redirectUri,
      verifier,
      this.#options,
    );
    this.#keep(await clock.track(oauth.processAuthorizationCodeResponse(server, client, response)));
  }

  async #refresh(): Promise<boolean> {
    const [server, client, token] = [this.#server, this.#client, this.tokens?.refresh_token];
    this.tokens = undefined;
    if (!server || !client || !token) return false;
    const response = await oauth.refreshTokenGrantRequest(server, client, oauth.None(), token, this.#options);
    if (!response.ok) return false;
    this.#keep(await this.setting.clock.track(oauth.processRefreshTokenResponse(server, client, response)));
    return true;
  }

  #keep(tokens: oauth.TokenEndpointResponse): void {
    this.tokens = tokens;
    this.setting.onTokens?.(tokens);
  }

  /** `resource` goes into token requests, and the others ignore it. */
  get #options(): { [oauth.customFetch]: Fetch; additionalParameters: Record<string, string> } {
    return { [oauth.customFetch]: this.#fetch, additionalParameters: { resource: this.setting.resource } };
  }

  /** Only the body's type is passed on. The library adds `User-Agent` in Node alone, and a run must be the same everywhere. */
  readonly #fetch: Fetch = async (address, { method, headers, body }) => {
    const url = new URL(address);
    const type = header(headers, 'Content-Type');
    const response = await this.setting.reach(url)({
      method,
      url: url.pathname + url.search,
      headers: type ? { 'Content-Type': type } : {},
      body: body?.toString(),
    });
    return new Response(await textOf(response), { status: response.status, headers: response.headers });
  };
}
