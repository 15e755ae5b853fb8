import { emptyReply, toResponse, type Reply } from '../../http';
import { addressOf, Quota, type Claim } from '../../quota';
import { revisionsOf, type Revision } from '../revisions';
import { isReadable, peek, refusal, refuseAccept, type Incoming } from '../server/http';
import type { McpServer } from '../server/server';
import { SESSION_HEADER } from './http-client';
import { HttpSession } from './http-session';

const DEFAULT_IDLE_MS = 30 * 60_000;
export const MAX_SESSIONS = 4000;
export const TOO_MANY_SESSIONS = 'Your address has too many sessions in use. Close some, then try again.';

interface Entry {
  session: HttpSession;
  claim: Claim;
  usedAt: number;
  callOffExpiry?(): void;
}

/**
 * Streamable HTTP with sessions: it hands out their ids, finds them again, and ends the idle ones.
 * https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#session-management
 */
export class SessionEndpoint {
  readonly #sessions = new Map<string, Entry>();
  readonly #quota = new Quota(MAX_SESSIONS);
  readonly #known: Revision[];

  constructor(private readonly server: McpServer) {
    this.#known = revisionsOf('legacy', server.revisions);
  }

  async answer(incoming: Incoming): Promise<Reply> {
    const { method, headers, body } = incoming;
    const id = headers.get(SESSION_HEADER);
    const entry = id === null ? undefined : this.#sessions.get(id);
    const version = headers.get('MCP-Protocol-Version');

    if (id === null && method !== 'POST')
      return refusal(405, `Without ${SESSION_HEADER}, this endpoint takes only POST.`, body, {
        Allow: 'POST',
      });
    const refused = refuseAccept(incoming);
    if (refused) return refused;
    // What cannot be read may have been meant as `initialize`, so it gets the error that says why.
    if (id === null && (peek(body)?.method === 'initialize' || !isReadable(body)))
      return this.#begin(incoming);
    if (version !== null && !this.#known.some((known) => known === version)) {
      return refusal(
        400,
        `Unsupported MCP-Protocol-Version. With a handshake, this server speaks ${this.#known.join(', ')}.`,
        body,
      );
    }
    if (id === null)
      return refusal(
        400,
        `${SESSION_HEADER} is missing. Send "initialize" first, and repeat the id that it returns.`,
        body,
      );
    if (!entry)
      return refusal(
        404,
        'That session has ended, or never began. Send "initialize" without a session id.',
        body,
      );

    if (method === 'DELETE') {
      this.#end(id);
      return emptyReply(200);
    }
    entry.usedAt = this.server.options.clock.now();
    return method === 'GET' ? entry.session.get(incoming) : entry.session.post(incoming);
  }

  async #begin(incoming: Incoming): Promise<Reply> {
    const address = addressOf(incoming.headers);
    const session = new HttpSession(this.server, address);
    const response = toResponse(await session.post(incoming));
    if (!session.revision) return response;
    const claim = this.#findPlace(address);
    if (!claim) {
      session.close();
      return refusal(503, TOO_MANY_SESSIONS, incoming.body);
    }
    const id = this.server.options.newId();
    const entry = { session, claim, usedAt: this.server.options.clock.now() };
    this.#sessions.set(id, entry);
    this.#expireWhenIdle(id, entry);
    response.headers.set(SESSION_HEADER, id);
    return response;
  }

  /** An address that has used up its share gives up its own idlest session, never that of another address. */
  #findPlace(address: string): Claim | undefined {
    const claim = this.#quota.claim(address);
    if (claim.resize(1)) return claim;
    const [idlest] = [...this.#sessions]
      .filter(([, entry]) => entry.claim.address === address && !entry.session.inUse)
      .sort(([, a], [, b]) => a.usedAt - b.usedAt);
    if (!idlest) return undefined;
    // Its client gets 404 and begins again, as after any expiry.
    const [id, entry] = idlest;
    this.#remove(id);
    return entry.claim;
  }

  /** A request only notes the time, which costs less than setting a timer anew. */
  #expireWhenIdle(id: string, entry: Entry): void {
    const { clock, sessionIdleMs = DEFAULT_IDLE_MS, onExpiry } = this.server.options;
    const { usedAt } = entry;
    const check = (): void => {
      if (entry.usedAt === usedAt) {
        if (!entry.session.inUse) {
          this.#end(id);
          return onExpiry?.();
        }
        entry.usedAt = clock.now();
      }
      this.#expireWhenIdle(id, entry);
    };
    entry.callOffExpiry = clock.after(usedAt + sessionIdleMs - clock.now(), check, { background: true });
  }

  #end(id: string): void {
    this.#sessions.get(id)?.claim.release();
    this.#remove(id);
  }

  #remove(id: string): void {
    const entry = this.#sessions.get(id);
    this.#sessions.delete(id);
    entry?.callOffExpiry?.();
    entry?.session.close();
  }
}
