import type { Clock } from '@/lib/protocol/clock';
import { followEventSource } from '@/lib/protocol/sse/client';
import { findHost, type Hosts } from './fetch';

const STATES = { CONNECTING: 0, OPEN: 1, CLOSED: 2 };

/** The standard `EventSource`, on the simulated network. */
export function createEventSource(hosts: Hosts, clock: Clock): new (address: string | URL) => EventTarget {
  class EventSource extends EventTarget {
    readonly url: string;
    readyState = STATES.CONNECTING;
    onopen: EventListener | null = null;
    onmessage: EventListener | null = null;
    onerror: EventListener | null = null;
    readonly #closing = new AbortController();

    constructor(address: string | URL) {
      super();
      const { http, url } = findHost(hosts, address);
      this.url = url.href;
      for (const type of ['open', 'message', 'error'] as const)
        this.addEventListener(type, (event) => this[`on${type}`]?.(event));
      void followEventSource({
        http,
        clock,
        url: url.pathname + url.search,
        signal: this.#closing.signal,
        onOpen: () => this.#become(STATES.OPEN, 'open'),
        onLost: () => this.#become(STATES.CONNECTING, 'error'),
        onEvent: ({ type, data, lastEventId }) =>
          this.dispatchEvent(new MessageEvent(type, { data, lastEventId, origin: url.origin })),
      }).then((end) => end === 'refused' && this.#become(STATES.CLOSED, 'error'));
    }

    close(): void {
      this.readyState = STATES.CLOSED;
      this.#closing.abort();
    }

    #become(state: number, event: string): void {
      this.readyState = state;
      this.dispatchEvent(new Event(event));
    }
  }
  Object.assign(EventSource.prototype, STATES);
  return Object.assign(EventSource, STATES);
}
