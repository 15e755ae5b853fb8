import { header } from '../../protocol/http';
import { isModern } from '../../protocol/mcp/modern/wire';
import { FEATURES, isRevision } from '../../protocol/mcp/revisions';
import type { RequestHead } from '../../trace/format';
import type { Conversation } from '../conversation';
import { isOpening } from './envelope';
import { Talk, type Setting } from './talk';
import { objectOf, SESSION_HEADER, targetOf, urlOf, VERSION_HEADER } from './terms';

/** All that passes between two actors. HTTP has no connections to go by, so this sorts its requests into talks. */
export class Link {
  readonly talks: Talk[] = [];
  readonly #sessions = new Map<string, Talk>();
  readonly #endpoints = new Map<string, Talk>();
  /** Where requests of each era go if they name no session. */
  #legacy: Talk | undefined;
  #modern: Talk | undefined;

  constructor(
    readonly setting: Setting,
    private readonly onBegin: (talk: Talk) => void,
  ) {}

  get newest(): Talk {
    return this.talks.at(-1) ?? this.begin('unknown');
  }

  /** What a host logged before any traffic belongs with the traffic that follows. */
  begin(transport: Conversation['transport']): Talk {
    const last = this.talks.at(-1);
    if (last?.silent) {
      last.conversation.transport = transport;
      return last;
    }
    const talk = new Talk(this.setting, transport);
    this.talks.push(talk);
    this.onBegin(talk);
    return talk;
  }

  /** A log that shows some of its messages' HTTP and not all is still of one conversation. */
  overHttp(): Talk {
    const { conversation } = this.newest;
    if (conversation.transport === 'unknown') conversation.transport = 'http';
    return conversation.transport === 'http' ? this.newest : this.begin('http');
  }

  nameSession(id: string, talk: Talk): Talk {
    this.#sessions.set(id, talk);
    talk.named = true;
    return talk;
  }

  /** Each stream of HTTP+SSE is a session of its own. Gives the talk that this one belongs in. */
  nameEndpoint(endpoint: URL | undefined, from: Talk): Talk {
    const talk = from.named || from.conversation.handshake ? this.begin('http') : from;
    this.#endpoints.set(targetOf(endpoint), talk);
    talk.named = true;
    return (this.#legacy = talk);
  }

  route({ url, headers }: RequestHead, body: unknown): Talk {
    if (header(headers, 'Upgrade')?.toLowerCase() === 'websocket') return this.begin('websocket');
    const atEndpoint = this.#endpoints.size > 0 ? this.#endpoints.get(targetOf(urlOf(url))) : undefined;
    if (atEndpoint) return atEndpoint;
    const json = objectOf(body);
    if (isModern(json)) return this.#modernTalk();
    if (isOpening(json)) {
      const last = this.overHttp();
      const { opening } = last;
      const underWay = opening?.http !== undefined && !opening.http.response;
      // A client of HTTP+SSE that POSTs to the wrong place is still that stream's.
      const taken = last.named && !last.conversation.exchanges.some(({ way }) => way === 'sse');
      return (this.#legacy = taken || underWay || !last.continuesWith(json) ? this.begin('http') : last);
    }
    const id = header(headers, SESSION_HEADER);
    if (id !== undefined) return this.#sessions.get(id) ?? this.nameSession(id, this.#forUnknownSession());
    const version = header(headers, VERSION_HEADER);
    if (isRevision(version) && FEATURES[version].era === 'modern') return this.#modernTalk();
    return this.#legacy ?? this.overHttp();
  }

  #modernTalk(): Talk {
    const talk = this.#modern ?? this.overHttp();
    return (this.#modern = talk.named || talk.conversation.handshake ? this.begin('http') : talk);
  }

  /** It is the newest handshake's if the log left out that one's headers. Otherwise it began before the log did. */
  #forUnknownSession(): Talk {
    const talk = this.#legacy ?? this.overHttp();
    const response = talk.opening?.http?.response;
    const unseen = !response || response.someHeaders;
    return !talk.named && talk !== this.#modern && unseen ? talk : this.begin('http');
  }
}
