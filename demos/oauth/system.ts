import { decodeJwt, base64url } from 'jose';
import { textOf, type Http } from '@/lib/protocol/http';
import type { McpClient } from '@/lib/protocol/mcp/client/client';
import { asksForToken, type Head } from '@/lib/protocol/oauth/challenge';
import { OAuthClient } from '@/lib/protocol/oauth/client';
import { SignInError } from '@/lib/protocol/oauth/sign-in-error';
import type { World } from '@/lib/sim/demo';
import { unlessExpected } from '@/lib/sim/expected';
import { MARK, type MarkData } from '@/lib/trace/format';
import { withBearer } from '@/servers/infra/bearer';
import { mcpClient } from '../parts/servers/mcp';
import { seededIds } from '../parts/servers/seeded-ids';
import { createUser, type User } from '../parts/clients/user';
import { createBrowser, postForm, type Visit } from './browser';
import { DOCUMENT_URL, FILES, Hosts, KNOWN_ID, MCP, METADATA, type ActorId } from './hosts';
import type { Knobs } from './knobs';
import { PKCE, TOKEN } from './views';

const README = { path: 'README.md' };

/** The diagram's few words for why the client stopped. */
const GIVES_UP: Record<string, string> = {
  wrong_issuer: 'sees the wrong issuer, and stops',
  no_answer: 'gives up without your answer',
  still_refused: 'gives up after a second refusal',
};

function seededVerifiers(world: World, actor: string): () => string {
  const random = world.random(`verifiers of ${actor}`);
  return () => base64url.encode(Uint8Array.from({ length: 32 }, () => random() * 256));
}

/** Decoding takes no key: only the signature needs one. */
function showToken(world: World, token: string): void {
  const { iss, sub, aud, scope, iat, exp } = decodeJwt(token);
  const shown = { iss, sub, aud, scope, iat, exp, signature: token.split('.')[2] };
  world.mark('client', TOKEN.mark, shown as MarkData);
}

/** The client with its user and browser, the servers, and the thief. */
export class System {
  readonly hosts: Hosts;
  readonly user: User;
  readonly oauth: OAuthClient;
  readonly client: McpClient;
  /** Every refresh token that the client has been given, oldest first. */
  readonly refreshTokens: string[] = [];
  readonly guessVerifier: () => string;
  /** A client's id is no secret: it is in the address bar. */
  #clientId = '';
  #visit: Visit = {};
  /** The last answer that asked for a token. */
  #refusal: Head | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #latest: AbortController | undefined;

  constructor(readonly world: World<Knobs>) {
    this.hosts = new Hosts(world);
    this.user = createUser(world);
    this.guessVerifier = seededVerifiers(world, 'thief');
    const browse = createBrowser(world, this.hosts, this.user);
    this.oauth = new OAuthClient({
      clock: world.clock,
      endpoint: new URL(FILES + MCP),
      send: async ({ method, url, headers, body }) => {
        const http = this.hosts.link('client', url.origin === FILES ? 'server' : 'auth');
        const response = await http({ method, url: url.pathname + url.search, headers, body });
        return { ...response, body: await textOf(response) };
      },
      name: METADATA.client_name,
      known: world.knobs.registration === 'known' ? { id: KNOWN_ID } : undefined,
      documentUrl: DOCUMENT_URL,
      newState: seededIds(world, 'client'),
      newVerifier: seededVerifiers(world, 'client'),
      browser: {
        redirectUri: () => METADATA.redirect_uris[0],
        visit: (url) => {
          this.#clientId = url.searchParams.get('client_id') ?? '';
          return browse(url, this.#visit);
        },
      },
      onPkce: (verifier, challenge) =>
        this.hosts.hidden || world.mark('client', PKCE.mark, { verifier, challenge }),
      onTokens: ({ access_token: access, refresh_token: refresh = '', scope }) => {
        this.refreshTokens.push(refresh);
        showToken(world, access);
        this.say('app', `Signed in. Allowed: \`${scope}\``);
      },
    });
    const http: Http = async (request) => {
      const headers = { ...request.headers, ...this.oauth.bearer };
      const response = await this.hosts.link('client', 'server')({ ...request, headers });
      if (asksForToken(response)) this.#refusal = response;
      if (response.status === 401 && !this.oauth.tokens)
        this.say('app', `${new URL(FILES).host} needs you to sign in.`);
      return response;
    };
    this.client = mcpClient(world, { http, url: MCP });
  }

  /** Shows something in the app's window. */
  say(from: 'user' | 'app', text: string): void {
    if (!this.hosts.hidden) this.world.mark('client', MARK.chat, { from, text });
  }

  /** Runs `work` after the earlier actions, and closes any consent page that they are waiting at. */
  enqueue(work: () => Promise<unknown>, onRedirect?: Visit['onRedirect']): Promise<unknown> {
    this.#latest?.abort();
    const { signal } = (this.#latest = new AbortController());
    return (this.#queue = this.#queue.then(() => {
      this.#visit = { signal, onRedirect };
      return work().catch(unlessExpected);
    }));
  }

  /** Calls a tool, and signs in if the server asks for that. The whole call is repeated, so none of its timeouts runs while the user decides. */
  call(tool: string, input: Record<string, string>): Promise<void> {
    const send = async (): Promise<Head | undefined> => {
      this.#refusal = undefined;
      try {
        await this.client.callTool(tool, input);
        return undefined;
      } catch (error) {
        if (!this.#refusal) throw error;
        return this.#refusal;
      }
    };
    return this.#orGiveUp(this.oauth.attempt(send));
  }

  async #orGiveUp(signingIn: Promise<unknown>): Promise<void> {
    try {
      await signingIn;
    } catch (error) {
      if (!(error instanceof SignInError) || !error.code) throw error;
      const why = GIVES_UP[error.code] ?? `gives up after the error ${error.code}`;
      this.world.mark('client', 'refused', { why });
      this.say('app', 'The app didn’t get access.');
    }
  }

  read(): Promise<void> {
    this.say('user', `Read ${README.path}`);
    return this.call('read_file', README);
  }

  /** Really signs in, but leaves the messages out of the trace. */
  async signInHidden(): Promise<void> {
    this.hosts.hidden = true;
    await this.read().finally(() => (this.hosts.hidden = false));
    this.world.mark('client', 'note', { text: 'has signed in' });
  }

  async signInAgain(): Promise<void> {
    if (!this.oauth.hasMetServer) await this.signInHidden();
    this.say('user', 'Sign in');
    await this.#orGiveUp(this.oauth.signInAgain());
  }

  /** Someone other than the client reads a file with a token. */
  readWith(token: string, from: ActorId, to: 'server' | 'payroll', file = README): Promise<unknown> {
    const http = withBearer(this.hosts.link(from, to), () => token);
    return mcpClient(this.world, { http, url: MCP }).callTool('read_file', file).catch(unlessExpected);
  }

  /** The thief asks for a token in the client's name. If it gets one, it reads a file. */
  async stealToken(fields: Record<string, string>): Promise<void> {
    const auth = this.hosts.link('thief', 'auth');
    this.world.mark('thief', 'note', { text: fields.code ? 'copies the code' : 'copies a refresh token' });
    const response = await auth(postForm('/token', { ...fields, client_id: this.#clientId }));
    const { access_token: token } = JSON.parse(await textOf(response)) as { access_token?: string };
    if (token) await this.readWith(token, 'thief', 'server');
  }
}
