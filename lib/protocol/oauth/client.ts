import type { HttpHeaders } from '../http';
import { asksForToken, challengeOf, scopesIn, type Head } from './challenge';
import { discover, type Resource } from './discovery';
import { askAsClient, askUser, authorizationEndpoint, refresh } from './grants';
import { identify, type Identity } from './identity';
import { shown, stringsIn } from './metadata';
import type { OAuthSetting, Tokens } from './setting';
import { during } from './during';
import { Problem, SignInError } from './sign-in-error';

/** For one piece of work, however many new scopes the server thinks of. */
const MAX_SIGN_INS = 3;

/** What has been done so far to get one piece of work through. */
interface Tried {
  refresh: boolean;
  signIns: number;
}

function stillRefused(refusal: Head): SignInError {
  const { scope, error_description: description } = challengeOf(refusal);
  const why =
    refusal.status === 403
      ? `The server still answers 403${scope ? `, and wants the scope "${scope}"` : ''}. Check that this account and client may have it.`
      : 'The server answers 401 to a token that has just been issued. Check which issuer and audience it accepts, and its clock.';
  return new SignInError(
    'use',
    new Problem(why + (description ? ` It adds: “${description}”` : ''), 'still_refused'),
  );
}

/**
 * The OAuth side of an MCP client, for one MCP server. It keeps everything in memory.
 * https://modelcontextprotocol.io/specification/2026-07-28/basic/authorization
 */
export class OAuthClient {
  #tokens: Tokens | undefined;
  #resource: Resource | undefined;
  /** It belongs to the issuer of `#resource`, as the tokens do. */
  #identity: Identity | undefined;
  /** What the last successful sign-in asked for. */
  #scopes: string[] = [];
  #knownIssuer: string | undefined;
  #renewing: Promise<void> | undefined;

  constructor(private readonly setting: OAuthSetting) {
    this.#knownIssuer = setting.known?.issuer;
  }

  get tokens(): Tokens | undefined {
    return this.#tokens;
  }

  get hasMetServer(): boolean {
    return this.#resource !== undefined;
  }

  /** The header for a request to the MCP server, and to no other. */
  get bearer(): HttpHeaders {
    return this.#tokens ? { Authorization: `Bearer ${this.#tokens.access_token}` } : {};
  }

  /**
   * Calls `send`, which uses `bearer`. While its answer asks for a token, this gets a better one and calls it again.
   * Requests that are refused at the same time share one sign-in. It throws a `SignInError` when it can do no more.
   */
  async attempt<T extends Head | undefined>(send: () => Promise<T>): Promise<T> {
    const tried: Tried = { refresh: false, signIns: 0 };
    for (;;) {
      const sentWith = this.#tokens;
      const answer = await send();
      if (!answer || !asksForToken(answer)) return answer;
      if (!this.#renewing && this.#tokens === sentWith) {
        this.#renewing = this.#renew(answer, tried).finally(() => (this.#renewing = undefined));
        this.setting.onWait?.(this.#renewing);
      }
      try {
        await this.#renewing;
      } catch (error) {
        if (error instanceof SignInError)
          error.refusal ??= { status: answer.status, headers: answer.headers };
        throw error;
      }
    }
  }

  /** Drops its tokens and asks for new ones. It does nothing before it has met the server. */
  async signInAgain(): Promise<void> {
    const resource = this.#resource;
    this.#tokens = undefined;
    if (resource) await this.#signIn(resource, this.#scopes.length > 0 ? this.#scopes : resource.scopes);
  }

  /** Back to a first meeting. */
  forget(): void {
    this.#tokens = this.#resource = this.#identity = undefined;
    this.#scopes = [];
  }

  async #renew(refusal: Head, tried: Tried): Promise<void> {
    const { scope, resource_metadata: named } = challengeOf(refusal);
    const isInvalid = refusal.status === 401;
    const needed = scopesIn(scope);
    // The user is never asked for the same thing twice.
    if (
      tried.signIns >= MAX_SIGN_INS ||
      (tried.signIns > 0 && needed.every((name) => this.#scopes.includes(name)))
    )
      throw stillRefused(refusal);
    if (isInvalid && !tried.refresh && tried.signIns === 0) {
      tried.refresh = true;
      if (await this.#refresh()) return;
    }
    // A server that has restarted may have forgotten the registration too, and would say so only on a page in the browser.
    if (isInvalid) this.#tokens = this.#identity = undefined;

    // After a 401 the metadata is read again, because the server may have moved to another issuer.
    const resource = (!isInvalid && this.#resource) || (await this.#discover(named));
    const chosen = isInvalid && this.#scopes.length === 0 ? this.setting.scopes : undefined;
    const wanted = chosen ?? (needed.length > 0 ? needed : resource.scopes);
    tried.signIns++;
    await this.#signIn(resource, [...new Set([...this.#scopes, ...wanted])]);
  }

  async #discover(named: string | undefined): Promise<Resource> {
    const before = this.#resource?.issuer;
    const resource = await discover(this.setting, named, before);
    if (resource.issuer.metadata.issuer !== before?.metadata.issuer) this.forget();
    return (this.#resource = resource);
  }

  async #identify({ issuer }: Resource, scopes: string[]): Promise<Identity> {
    const name = issuer.metadata.issuer;
    if (this.setting.known && (this.#knownIssuer ??= name) !== name)
      throw new Problem(
        `The client is registered with ${shown(this.#knownIssuer)}, but the MCP server names ${shown(name)}. Its credentials were not sent there.`,
      );
    const current = this.#identity;
    if (current && scopes.every((scope) => current.scopes?.includes(scope) ?? true)) return current;
    return identify(this.setting, issuer, scopes);
  }

  async #signIn(resource: Resource, scopes: string[]): Promise<void> {
    const { setting } = this;
    const { browser } = setting;
    const { issuer } = resource;
    if (browser) await during('issuer', async () => authorizationEndpoint(issuer));
    // Alone, `offline_access` would take the place of the server's default scopes.
    const offline =
      browser && scopes.length > 0 && stringsIn(issuer.metadata.scopes_supported).includes('offline_access');
    const asked = offline ? [...new Set([...scopes, 'offline_access'])] : scopes;
    const identity = await during('registration', () => this.#identify(resource, asked));
    const parties = { setting, resource, identity };
    const tokens = await during('token', () =>
      browser ? askUser(parties, browser, asked) : askAsClient(parties, asked),
    );
    [this.#identity, this.#scopes] = [identity, scopes];
    this.#keep(tokens, resource);
  }

  /** Whether it got a new token. If not, a new sign-in follows, and that reports any lasting problem. */
  async #refresh(): Promise<boolean> {
    const [resource, identity, token] = [this.#resource, this.#identity, this.#tokens?.refresh_token];
    if (!resource || !identity || !token) return false;
    try {
      this.#keep(await refresh({ setting: this.setting, resource, identity }, token), resource);
      return true;
    } catch {
      return false;
    }
  }

  #keep(tokens: Tokens, { issuer }: Resource): void {
    this.#tokens = tokens;
    this.setting.onTokens?.(tokens, issuer.metadata.issuer);
  }
}
