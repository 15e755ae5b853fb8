// `embed.js`: all of Wirewalk that runs in the host's page. The demo itself is in a frame.
import type { WirewalkDemoElement } from './api';
import { fetchFile } from './fetch-file';
import { themeAround } from './host-theme';
import type { Method, ToFrame, ToHost } from './messages';

const TAG = 'wirewalk-demo';
const ATTRIBUTES = [
  'demo',
  'story',
  'revision',
  'compare',
  'step',
  'theme',
  'autoplay',
  'controls',
  'view',
  'knobs',
  'trace',
  'lab',
  'code',
];

// A module has no `currentScript`.
const script =
  (document.currentScript as HTMLScriptElement | null) ??
  [...document.scripts].find(({ type, src }) => type === 'module' && /\/embed\.js([?#]|$)/.test(src));
// Some hosts serve no folder index, and some drop `.html` and the query by a redirect. This address survives both.
const FRAME_URL = new URL('embed/frame.html', script?.src || document.baseURI);
const THEMES = /^(auto|light|dark|)$/;
/** A frame that has loaded, and has been silent for this long, is some other page. */
const SILENCE_MS = 3000;

/** The reader's edits to each lab or file of code. They outlast the frames and the elements. */
const edits: Record<string, string> = {};

// A constructed sheet needs no `unsafe-inline`. The transition tells of a change in the page's text colour.
const sheet = new CSSStyleSheet();
sheet.replaceSync(
  ':host{display:block;width:100%}:host([hidden]){display:none}iframe{display:block;width:100%;height:620px;max-height:100%;border:0;transition:color 1ms}',
);

class WirewalkDemo extends HTMLElement implements WirewalkDemoElement {
  static observedAttributes = ATTRIBUTES;

  #frame: HTMLIFrameElement | undefined;
  /** The frame's origin, once it listens. Until then messages wait. */
  #origin: string | undefined;
  #waiting: ToFrame[] = [];
  #calls = new Map<number, (result: boolean) => void>();
  #lastCall = 0;
  #backdrop = false;

  constructor() {
    super();
    this.attachShadow({ mode: 'open' }).adoptedStyleSheets = [sheet];
  }

  connectedCallback(): void {
    addEventListener('message', this.#receive);
    this.#open();
  }

  disconnectedCallback(): void {
    removeEventListener('message', this.#receive);
    this.#close();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (!this.shadowRoot?.firstChild || before === now) return;
    if (name === 'theme' && THEMES.test(before ?? '') && THEMES.test(now ?? '')) this.#followTheme();
    else this.#open();
  }

  play(): Promise<boolean> {
    return this.#call('play');
  }

  pause(): Promise<boolean> {
    return this.#call('pause');
  }

  next(): Promise<boolean> {
    return this.#call('next');
  }

  previous(): Promise<boolean> {
    return this.#call('previous');
  }

  get #theme(): string {
    const theme = this.getAttribute('theme') || 'auto';
    return theme === 'auto' ? themeAround(this) : theme;
  }

  /** The title and footnote lie on the page's own background, unless that is of the other theme. */
  get #needsBackdrop(): boolean {
    return this.#theme !== themeAround(this);
  }

  #open(): void {
    const height = this.#frame?.style.height ?? '';
    this.#close();
    const options = new URLSearchParams({ element: '' });
    for (const { name, value } of this.attributes) if (ATTRIBUTES.includes(name)) options.set(name, value);
    options.set('theme', this.#theme);
    if (this.#needsBackdrop) options.set('backdrop', '');
    const frame = (this.#frame = Object.assign(document.createElement('iframe'), {
      title: 'Wirewalk demo',
      loading: 'lazy',
      allow: 'clipboard-write',
      src: `${FRAME_URL}#${options}`,
      onload: () => setTimeout(() => frame === this.#frame && !this.#origin && this.#giveUp(), SILENCE_MS),
      ontransitionend: () => this.#followTheme(),
    }));
    frame.style.height = height;
    this.#followTheme();
    this.shadowRoot?.append(frame);
  }

  #close(): void {
    this.shadowRoot?.replaceChildren();
    this.#frame = this.#origin = undefined;
    this.#waiting = [];
    for (const settle of this.#calls.values()) settle(false);
    this.#calls.clear();
  }

  #giveUp(): void {
    this.#close();
    const textContent = `Wirewalk: ${FRAME_URL} did not load. Check that you serve the whole exported folder, and that your Content Security Policy allows it in frame-src.`;
    this.shadowRoot?.append(Object.assign(document.createElement('p'), { role: 'alert', textContent }));
  }

  #followTheme(): void {
    const theme = this.#theme;
    const backdrop = this.#needsBackdrop;
    const frame = this.#frame;
    if (!frame || (frame.style.colorScheme === theme && this.#backdrop === backdrop)) return;
    this.#backdrop = backdrop;
    // A frame is transparent only while its colour scheme is that of its element.
    frame.style.colorScheme = theme;
    this.#send({ wirewalk: 'theme', theme, backdrop });
  }

  #call(method: Method): Promise<boolean> {
    return new Promise((settle) => {
      if (!this.#frame) return settle(false);
      this.#frame.loading = 'eager';
      this.#calls.set(++this.#lastCall, settle);
      this.#send({ wirewalk: 'call', id: this.#lastCall, method });
    });
  }

  #send(message: ToFrame): void {
    if (this.#origin === undefined) this.#waiting.push(message);
    // In a sandbox the frame has no origin that can be named.
    else this.#frame?.contentWindow?.postMessage(message, this.#origin === 'null' ? '*' : this.#origin);
  }

  readonly #receive = ({ source, origin, data }: MessageEvent<ToHost | undefined>): void => {
    const frame = this.#frame;
    if (!frame || source !== frame.contentWindow || (origin !== FRAME_URL.origin && origin !== 'null'))
      return;
    switch (data?.wirewalk) {
      case 'ready':
        this.#origin = origin;
        for (const message of this.#waiting.splice(0)) this.#send(message);
        void this.#sendFiles(frame);
        break;
      case 'edits':
        edits[this.#editsKey] = data.edits;
        break;
      case 'size':
        frame.style.height = `${data.height}px`;
        frame.title = data.title;
        // The page may have changed theme while this was hidden, when no transition runs.
        this.#followTheme();
        break;
      case 'step':
        this.dispatchEvent(new CustomEvent('step', { detail: data.step, bubbles: true, composed: true }));
        break;
      case 'done':
        this.#calls.get(data.id)?.(data.result);
        this.#calls.delete(data.id);
        break;
      case 'key':
        this.dispatchEvent(
          new KeyboardEvent(data.type === 'keyup' ? 'keyup' : 'keydown', {
            ...data.init,
            bubbles: true,
            composed: true,
            cancelable: true,
          }),
        );
    }
  };

  get #editsKey(): string {
    return `${this.getAttribute('lab')} ${this.getAttribute('code')}`;
  }

  async #sendFiles(frame: HTMLIFrameElement): Promise<void> {
    const url = this.getAttribute('trace') || this.getAttribute('code');
    const fetched = url ? await fetchFile(url) : undefined;
    if (frame === this.#frame) this.#send({ wirewalk: 'files', fetched, edits: edits[this.#editsKey] });
  }
}

if (!customElements.get(TAG)) customElements.define(TAG, WirewalkDemo);
