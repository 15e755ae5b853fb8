import type { AppEvent } from '@/lib/trace/app-frame';
import { withScript } from './app-script';

/** A frame whose script is forbidden says nothing at all. */
const SILENCE_MS = 5000;

const NOT_STARTED =
  'The app can’t run here. This page’s Content Security Policy doesn’t allow it, or its script couldn’t be fetched. The diagram still shows its messages.';
const OUT_OF_STEP = 'The app sent a message that isn’t in the diagram, so it was stopped.';

/**
 * This runs before the app's own script. It holds back a click on a button that has an id, and repeats it when the
 * run gets there. It passes keys on, or a clicker would stop working after a click in the app. It also turns timers
 * off, or a request would time out while the figure is paused.
 */
const RELAY = `setTimeout = () => 0;
addEventListener('click', (event) => {
  const id = event.isTrusted && event.target.closest('button')?.id;
  if (!id) return;
  event.stopPropagation();
  parent.postMessage({ click: id }, '*');
}, true);
addEventListener('keydown', ({ key, keyCode }) => /^(Page|Arrow)/.test(key) && parent.postMessage({ key, keyCode }, '*'));
addEventListener('message', ({ source, data }) => source === parent && data.click && document.getElementById(data.click)?.click());`;

/** Like the extension's default policy, this lets the app reach no address at all. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'";
const PREAMBLE = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${RELAY}</script>`;

interface Listener {
  onClick(id: string): void;
  onProblem(text: string): void;
}

/** Runs an app in a sandboxed frame, and takes it through the events of a trace. The app must send what the trace says. */
export class AppPlayer {
  #frame: HTMLIFrameElement | undefined;
  #events: AppEvent[] = [];
  #played = 0;
  /** What the app has sent that is yet to be compared with an event. */
  #heard: string[] = [];
  #silence: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly holder: HTMLElement,
    private readonly html: string,
    private readonly listener: Listener,
  ) {
    addEventListener('message', this.#hear);
  }

  /** An app can't be rewound. If `events` don't continue what it has been through, it starts again in a new frame. */
  show(events: AppEvent[]): void {
    const continues = this.#events
      .slice(0, this.#played)
      .every((event, index) => String(event) === String(events[index]));
    this.#events = events;
    if (this.#frame && continues) this.#play();
    else void this.#load();
  }

  close(): void {
    removeEventListener('message', this.#hear);
    this.#unload();
  }

  #unload(): void {
    clearTimeout(this.#silence);
    this.#frame?.remove();
    this.#frame = undefined;
  }

  #fail(text: string): void {
    this.#unload();
    this.listener.onProblem(text);
  }

  async #load(): Promise<void> {
    this.#unload();
    this.#played = 0;
    this.#heard = [];
    const frame = (this.#frame = document.createElement('iframe'));
    frame.setAttribute('sandbox', 'allow-scripts');
    frame.onload = () => {
      if (this.#played + this.#heard.length === 0)
        this.#silence = setTimeout(() => this.#fail(NOT_STARTED), SILENCE_MS);
    };
    try {
      const srcdoc = PREAMBLE + (await withScript(this.html));
      if (frame === this.#frame)
        this.holder.append(Object.assign(frame, { title: 'The app', className: 'size-full', srcdoc }));
    } catch {
      // The script is missing, or a policy that requires Trusted Types has refused `srcdoc`.
      if (frame === this.#frame) this.#fail(NOT_STARTED);
    }
  }

  readonly #hear = ({ source, data }: MessageEvent): void => {
    if (!source || source !== this.#frame?.contentWindow) return;
    clearTimeout(this.#silence);
    if (typeof data?.click === 'string') return this.listener.onClick(data.click);
    if (typeof data?.key === 'string') {
      const { key, keyCode } = data as KeyboardEventInit;
      return void this.holder.dispatchEvent(new KeyboardEvent('keydown', { key, keyCode, bubbles: true }));
    }
    this.#heard.push(JSON.stringify(data));
    this.#play();
  };

  /** Goes on until it has to wait for the app. The app always speaks first, so nothing is posted before it listens. */
  #play(): void {
    for (const [kind, text] of this.#events.slice(this.#played)) {
      if (kind !== 'send')
        this.#frame?.contentWindow?.postMessage(kind === 'click' ? { click: text } : JSON.parse(text), '*');
      else if (this.#heard.length === 0) return;
      else if (this.#heard.shift() !== text) return this.#fail(OUT_OF_STEP);
      this.#played++;
    }
  }
}
