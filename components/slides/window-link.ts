import type { Talk, TalkNews } from './talk';

const PRESENTER = 'presenter';
const CHECK_EVERY_MS = 400;
const BLOCKED = 'The browser blocked the presenter window. Allow pop-ups for this site, and press S again.';

/** The presenter window knocks, and the room's window, which opened it, answers. */
type Signal = 'knock' | 'welcome' | 'bye';

interface Envelope {
  /** The deck that the sender shows. */
  wirewalkDeck: string;
  content: Signal | TalkNews;
}

/** A page that was opened from a file has no origin to name. The two windows then go by their handles alone. */
function isFile(): boolean {
  return location.protocol === 'file:';
}

export function isPresenterWindow(): boolean {
  return new URLSearchParams(location.search).has(PRESENTER);
}

/**
 * Joins the room's window to the presenter window that it opened. They hold each other's handles and
 * share no broadcast channel, so no other tab can hear them or drive them.
 */
export class WindowLink {
  #peer: Window | undefined;

  constructor(private readonly talk: Talk) {}

  connect(signal: AbortSignal): void {
    const options = { signal };
    addEventListener('message', (event) => this.#receive(event), options);
    addEventListener('pagehide', () => this.#post('bye'), options);
    addEventListener('pageshow', () => this.#seekPeer(), options);
    this.talk.tell = (news) => this.#post(news);
    this.#seekPeer();
    const checking = setInterval(() => this.#check(), CHECK_EVERY_MS);
    signal.addEventListener('abort', () => clearInterval(checking));
  }

  openPresenter(): void {
    if (isPresenterWindow()) return;
    if (this.#peer && !this.#peer.closed && this.talk.getState().linked) return this.#peer.focus();
    const opened = open(this.#presenterUrl, 'wirewalk-presenter', 'popup,width=1280,height=760');
    this.talk.set({ notice: opened ? undefined : BLOCKED });
  }

  get #presenterUrl(): string {
    return `${location.pathname}?${PRESENTER}${this.talk.address}`;
  }

  /** A window that reloads forgets what it opened, so it is always the presenter window that looks. */
  #seekPeer(): void {
    this.talk.set({ linked: false });
    if (!isPresenterWindow() || !opener) return;
    this.#peer = opener as Window;
    this.#post('knock');
  }

  /** A window that is being closed may not get to say goodbye, so its handle is watched too. */
  #check(): void {
    const { linked } = this.talk.getState();
    if (linked && this.#peer?.closed) this.talk.set({ linked: false });
    else if (!linked && isPresenterWindow() && !this.#peer?.closed) this.#post('knock');
  }

  #post(content: Envelope['content']): void {
    const envelope: Envelope = { wirewalkDeck: this.talk.deck.path, content };
    this.#peer?.postMessage(envelope, isFile() ? '*' : location.origin);
  }

  #receive({ origin, source, data }: MessageEvent<Partial<Envelope> | null>): void {
    const { wirewalkDeck, content } = data ?? {};
    if ((origin !== location.origin && !isFile()) || !wirewalkDeck || !content) return;
    const sender = source as Window | null;
    // A page that is being unloaded is no longer the source of its last words. A false one costs only a knock.
    if (content === 'bye' && (!sender || sender === this.#peer)) return this.#seekPeer();
    if (content === 'knock' && sender?.opener === window) return this.#admit(sender, wirewalkDeck);
    if (sender !== this.#peer || wirewalkDeck !== this.talk.deck.path) return;
    if (content === 'welcome') this.#join();
    else if (typeof content === 'object') this.talk.hear(content);
  }

  #admit(presenter: Window, deck: string): void {
    // The room's window has gone to another deck, so the presenter window follows.
    if (deck !== this.talk.deck.path) return presenter.location.replace(this.#presenterUrl);
    this.#peer = presenter;
    this.#post('welcome');
    this.#join();
  }

  #join(): void {
    this.talk.set({ linked: true });
    this.talk.tellAll();
  }
}
