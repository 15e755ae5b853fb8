import type { FromSandbox, ToSandbox } from '@/lib/exercise/sandbox-messages';

/** The frame has an origin of its own, so it has no storage. Its worker inherits this policy, so it has no network. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

/** It starts a worker from the text that it is sent, and hands it the first port. On the second it says how that went. */
const PAGE = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ source, data, ports: [port, status] }) => {
  if (source !== parent) return;
  onmessage = null;
  onerror = () => status.postMessage('refused');
  const worker = new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' })));
  worker.onerror = worker.onmessage = onerror;
  worker.postMessage(null, [port]);
  status.postMessage('started');
};
</script>`;

/** A frame whose script is forbidden says nothing at all. */
const FRAME_SILENCE_MS = 5000;

const REFUSED =
  'This page’s Content Security Policy doesn’t allow the sandbox that labs run in, so the code was not run. The page’s owner can allow it, or you can open the lab on its own site.';

/** A worker in a sandboxed frame. */
export class SandboxFrame {
  /** Resolves when the worker can take messages. */
  readonly started: Promise<void>;
  onMessage: (message: FromSandbox) => void = () => {};
  readonly #frame = document.createElement('iframe');
  readonly #channel = new MessageChannel();

  constructor(script: string) {
    const status = new MessageChannel();
    this.#channel.port1.onmessage = ({ data }) => this.onMessage(Object(data));
    this.started = new Promise((resolve, reject) => {
      let silence: ReturnType<typeof setTimeout>;
      const refuse = (): void => reject(new Error(REFUSED));
      this.onMessage = () => resolve();
      status.port1.onmessage = ({ data }) => (data === 'started' ? clearTimeout(silence) : refuse());
      this.#frame.onload = () => {
        silence = setTimeout(refuse, FRAME_SILENCE_MS);
        this.#frame.contentWindow?.postMessage(script, '*', [this.#channel.port2, status.port2]);
      };
      this.#frame.setAttribute('sandbox', 'allow-scripts');
      try {
        Object.assign(this.#frame, { hidden: true, title: 'The sandbox that runs your code', srcdoc: PAGE });
      } catch {
        // A policy that requires Trusted Types refuses `srcdoc`.
        return refuse();
      }
      document.body.append(this.#frame);
    });
  }

  send(message: ToSandbox): void {
    this.#channel.port1.postMessage(message);
  }

  /** Removing the frame ends its worker, even in the middle of an endless loop. */
  close(): void {
    this.#channel.port1.close();
    this.#frame.remove();
  }
}
