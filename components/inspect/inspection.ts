import { wrap, type Remote } from 'comlink';
import type { Finding } from '@/lib/diagnose/diagnose';
import type { Progress, Spot, Stderr } from '@/lib/diagnose/live/live-log';
import { ACTIONS_PATH, withCalls, type Action, type Call, type Shared } from '@/lib/diagnose/live/messages';
import type { Choices } from '../views/choice';
import { badgesOf } from '../views/findings';
import { askCommand, ENDED, refusalIn, type Absence } from './ask-command';
import { LivePlayer } from './live-player';
import type { PollingLog } from './live-worker';

/** However fast messages come, the page is drawn no more often than this. */
const UPDATE_MS = 80;
const LEAST_CHECK_GAP_MS = 300;
/** The worker supplies no excerpts while it checks, so a long trace is checked less often: 100,000 messages every 10 s. */
const CHECK_GAP_MS_PER_STEP = 0.1;

export interface InspectionState extends Partial<Shared> {
  calls: Call[];
  findings: Finding[];
  stderr: Stderr;
  /** The number of messages, lines of stderr and signals so far. */
  stepCount: number;
  /** Whether the player follows the newest message. */
  live: boolean;
  player?: LivePlayer;
  /** Which of the player's panes and tabs are open. */
  choices: Choices;
  absence?: Absence;
  /** Why the last action was not done. */
  refusal?: string;
}

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** The page's side of `wirewalk inspect`. The trace is in a worker, and this has what is on screen. */
export class Inspection {
  readonly log: Remote<PollingLog>;
  readonly #worker = new Worker(new URL('./live-worker.ts', import.meta.url), { type: 'module' });
  readonly #listeners = new Set<() => void>();
  #state: InspectionState = {
    calls: [],
    findings: [],
    stderr: { lines: [], count: 0 },
    stepCount: 0,
    live: true,
    choices: {},
  };
  #recording = 0;
  #checking = false;
  #unchecked = false;

  constructor(private readonly token: string) {
    this.log = wrap(this.#worker);
    this.#worker.onerror = () => this.#set({ absence: 'ended' });
    void this.poll();
  }

  readonly getState = (): InspectionState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  close(): void {
    this.#worker.terminate();
  }

  /** Takes updates for as long as the command answers. */
  async poll(): Promise<void> {
    this.#set({ absence: undefined, refusal: undefined });
    for (;;) {
      const progress = await this.log.next(this.token);
      if (typeof progress === 'string') return this.#set({ absence: progress });
      this.#take(progress);
      await pause(UPDATE_MS);
    }
  }

  /** Sends an action, and goes back to the newest message so that its traffic can be seen. */
  async act(action: Action): Promise<void> {
    this.#set({ refusal: undefined });
    this.#state.player?.goLive();
    await this.#send(action).catch((error: Error) => this.#set({ refusal: error.message }));
  }

  /** Opens a message in the player's inspector, on the tab that is named. */
  show({ at, packet }: Pick<Spot, 'at'> & Partial<Spot>, inspector = 'explained'): void {
    const { player } = this.#state;
    player?.playback.jumpTo(at, packet);
    player?.hold();
    this.choose({ inspect: 'open', inspector });
    // On a narrow screen, the player is further down.
    document.querySelector('[data-pane=wire]')?.scrollIntoView({ block: 'nearest' });
  }

  async showCall({ method, firstEntry, endEntry }: Call, toEdit = false): Promise<void> {
    const { request, reply = request } = await this.log.locate({ method, firstEntry, endEntry });
    const spot = toEdit ? request : reply;
    if (spot) this.show(spot, toEdit ? 'resend' : undefined);
    else this.#set({ refusal: 'That call was never sent, so it is not on the wire.' });
  }

  readonly choose = (change: Choices): void => this.#set({ choices: { ...this.#state.choices, ...change } });

  async #send(action: Action): Promise<void> {
    const response = await askCommand(this.token, ACTIONS_PATH, action).catch(() => undefined);
    if (!response?.ok) throw new Error(response ? await refusalIn(response) : ENDED);
  }

  async #resend(text: string): Promise<void> {
    this.#state.player?.playback.update({ notice: undefined }, 'playback');
    await this.#send({ type: 'resend', text });
  }

  #take({ position, reel, calls, stderr = this.#state.stderr, ...shared }: Progress): void {
    const emptied = position.recording !== this.#recording;
    this.#recording = position.recording;
    let { player } = this.#state;
    // With no results to show, there is room for the newest message in full.
    if (!player && shared.session?.via === 'file') this.choose({ inspect: 'open' });
    if (reel) {
      player?.grow(reel);
      if (emptied) player?.goLive();
      player ??= new LivePlayer(reel, {
        excerptAt: (ms) => this.log.excerptAt(ms),
        resend: shared.session?.via === 'file' ? undefined : (text) => this.#resend(text),
        onLiveChange: (live) => this.#set({ live }),
      });
    }
    const kept = emptied ? [] : this.#state.calls;
    this.#set({
      ...shared,
      player,
      stderr,
      calls: calls.length > 0 ? withCalls(kept, calls) : kept,
      stepCount: player?.stepTimes?.length ?? 0,
    });
    if (reel) void this.#check();
  }

  async #check(): Promise<void> {
    this.#unchecked = true;
    if (this.#checking) return;
    this.#checking = true;
    while (this.#unchecked) {
      this.#unchecked = false;
      const findings = await this.log.findings();
      if (JSON.stringify(findings) !== JSON.stringify(this.#state.findings)) {
        this.#state.player?.playback.update({ badges: badgesOf(findings) }, 'playback');
        this.#set({ findings });
      }
      await pause(Math.max(LEAST_CHECK_GAP_MS, CHECK_GAP_MS_PER_STEP * this.#state.stepCount));
    }
    this.#checking = false;
  }

  #set(change: Partial<InspectionState>): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener();
  }
}
