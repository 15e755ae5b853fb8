import type { Fault } from '@/lib/exercise/playground';
import type { Http } from '@/lib/protocol/http';
import { Aborter, type Signal } from '@/lib/protocol/signal';
import { unlessExpected } from '@/lib/sim/expected';
import type { Protocol } from '@/lib/trace/format';
import { LINK } from '../parts/cast';
import type { Stage } from '../runtime/stage';

const SLOW_MS = 1500;
/** How long a server gets to work on a call before a cut or a cancel. A quicker reply is hit on its way back. */
const MID_CALL_MS = 1500;

export const FAULT_NOTES = {
  cancelling: { text: 'cancels the call' },
  repeating: { text: 'sends the call again' },
};

async function* thenCall(chunks: AsyncIterable<string>, done: () => void): AsyncIterable<string> {
  yield* chunks;
  done();
}

/** The link from the client to the server, on which each call can have its own faults. */
export class FaultyLink {
  readonly http: Http;
  #slow = false;
  #onReplied: (() => void) | undefined;

  constructor(
    private readonly stage: Stage,
    server: Http,
    protocol?: Protocol,
  ) {
    const watched: Http = async (request) => {
      const replied = this.#onReplied;
      const response = await server(request);
      if (replied && typeof response.body !== 'string')
        return { ...response, body: thenCall(response.body, replied) };
      replied?.();
      return response;
    };
    const quick = stage.network.connect('client', 'server', watched, { ...LINK, protocol });
    const slow = stage.network.connect('client', 'server', watched, { latencyMs: SLOW_MS });
    this.http = (request) => (this.#slow ? slow : quick)(request);
  }

  /**
   * Makes a call by `send`, which resolves with `false` if the call must not be repeated. A cut or a cancel hits only
   * the first try, so with `twice` the second is a retry.
   */
  async call(faults: Fault[], send: (signal: Aborter) => Promise<unknown>): Promise<void> {
    this.#slow = faults.includes('slow');
    if ((await this.#try(faults, send)) === false || !faults.includes('twice')) return;
    this.stage.mark('client', 'repeating');
    await this.#try([], send);
  }

  async #try(faults: Fault[], send: (signal: Aborter) => Promise<unknown>): Promise<unknown> {
    const { clock, network } = this.stage;
    const latencyMs = this.#slow ? SLOW_MS : LINK.latencyMs;
    const aborter = new Aborter();
    let armed = true;
    const strike = (): void => {
      if (!armed) return;
      armed = false;
      if (faults.includes('cancel')) {
        this.stage.mark('client', 'cancelling');
        aborter.abort();
      }
      if (faults.includes('cut')) network.cut();
    };
    clock.after(latencyMs + MID_CALL_MS, strike);
    this.#onReplied = () => void clock.after(latencyMs / 2, strike);
    const outcome = await send(aborter).catch((error: unknown) => unlessAborted(error, aborter));
    armed = false;
    // This lets a cancel reach the server, and any answer to it come back.
    await this.stage.sleep(3 * latencyMs);
    return outcome;
  }
}

function unlessAborted(error: unknown, signal: Signal): undefined {
  return signal.aborted ? undefined : unlessExpected(error);
}
