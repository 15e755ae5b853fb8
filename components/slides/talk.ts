import { useSyncExternalStore } from 'react';
import type { DemoPoster } from '@/lib/sim/poster';
import { demoSource, type LoadDemo } from '../player/sources/demo-source';
import { fileSource } from '../player/sources/trace-source';
import { Playback } from '../player/playback/playback';
import { readAddress, writeAddress } from './address';
import { Clicker, stopsOf } from './clicker';
import type { Deck, Slide } from './deck';
import { DemoSync, type DemoUpdate } from './demo-sync';
import { openingStamp, stampAfter } from './stamp';
import { elapsedMs, MINUTE_MS, UNSTARTED, type Stopwatch } from './stopwatch';

/** What both windows agree on. */
interface Place {
  stamp: number;
  index: number;
  blank: boolean;
  stopwatch: Stopwatch;
}

export interface TalkState extends Place {
  overlay?: 'overview' | 'help';
  notice?: string;
  /** Whether the other window is there. */
  linked: boolean;
}

export type TalkNews = { place: Place } | { slide: number; demo: DemoUpdate };

/** A slide's demo, once it has been shown. */
interface LiveDemo {
  playback: Playback;
  clicker: Clicker;
  sync: DemoSync;
}

/** A deck as it is being given: the slide, and the demos that have been shown so far. */
export class Talk {
  /** Set by the link to the other window. */
  tell: (news: TalkNews) => void = () => {};
  readonly #openingStamp = openingStamp();
  #state: TalkState = {
    stamp: this.#openingStamp,
    index: 0,
    blank: false,
    stopwatch: UNSTARTED,
    linked: false,
  };
  readonly #demos = new Map<number, LiveDemo>();
  readonly #listeners = new Set<() => void>();

  constructor(
    readonly deck: Deck,
    private readonly load: LoadDemo,
  ) {}

  readonly getState = (): TalkState => this.#state;

  /** The listener also hears of every change in a demo. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  get slide(): Slide {
    return this.deck.slides[this.#state.index] as Slide;
  }

  get demo(): LiveDemo | undefined {
    return this.#demoAt(this.#state.index);
  }

  get address(): string {
    return writeAddress(this.slide, this.demo?.clicker.stepId);
  }

  /** Changes what belongs to this window alone. */
  set(change: Partial<TalkState>): void {
    this.#state = { ...this.#state, ...change };
    this.#notify();
  }

  share(change: Partial<Place>): void {
    this.set({ ...change, stamp: stampAfter(this.#state.stamp) });
    this.tell({ place: this.#place });
  }

  /** A step, or else a slide. On a blank screen a press only brings the slide back. */
  move(direction: 1 | -1): void {
    const { blank, index } = this.#state;
    if (blank) return this.share({ blank: false });
    if (direction > 0 ? this.demo?.clicker.forward() : this.demo?.clicker.back()) return;
    this.goTo(index + direction, direction > 0 ? 0 : -1);
  }

  /** Shows a slide at its first stop, or with -1 at its last. */
  goTo(index: number, end: 0 | -1 = 0): void {
    if (!this.deck.slides[index]) return;
    this.demo?.playback.pause();
    this.#demoAt(index)?.clicker.rewind(end);
    this.set({ overlay: undefined, notice: undefined });
    this.share({ index, blank: false, stopwatch: this.#stopwatchOnGoingTo(index) });
  }

  /** Goes to an address. One that the page was loaded with gives way to whatever the other window shows. */
  open(hash: string, { loading = false } = {}): void {
    const { index, stepMs, problem } = readAddress(hash, this.deck.slides, this.#state.index);
    const { playback, sync } = this.#demoAt(index) ?? {};
    if (loading) {
      if (stepMs !== undefined) sync?.withoutSending(() => playback?.seek(stepMs));
    } else if (!problem || index !== this.#state.index) {
      this.goTo(index);
      // The address names a step of the story, so the story is what it shows.
      if (stepMs !== undefined) void playback?.reset().then(() => playback.seek(stepMs));
    }
    this.set({ index, notice: problem });
  }

  /** Brings a window that has just joined up to date. */
  tellAll(): void {
    for (const { sync } of this.#demos.values()) sync.sendSnapshot();
    this.tell({ place: this.#place });
  }

  hear(news: TalkNews): void {
    if ('demo' in news) this.#demoAt(news.slide)?.sync.receive(news.demo);
    else if (news.place.stamp > this.#state.stamp && this.deck.slides[news.place.index])
      this.set({ ...news.place, notice: undefined });
  }

  get #place(): Place {
    const { stamp, index, blank, stopwatch } = this.#state;
    return { stamp, index, blank, stopwatch };
  }

  /** Leaving the first slide starts the timer. That slide is up long before the talk, so it counts as its planned time. */
  #stopwatchOnGoingTo(next: number): Stopwatch {
    const { index, stopwatch } = this.#state;
    const starts = index === 0 && next > 0 && elapsedMs(stopwatch, Date.now()) === 0;
    return starts ? { bankedMs: (this.slide.minutes ?? 0) * MINUTE_MS, since: Date.now() } : stopwatch;
  }

  #demoAt(index: number): LiveDemo | undefined {
    const demo = this.deck.slides[index]?.demo;
    if (demo && !this.#demos.has(index)) {
      // On a slide, a demo opens at its first stop, and Reset goes back there.
      const { poster, file, choices } = demo;
      const opening = { ...poster, stillMs: stopsOf(demo, poster.recording)[0]?.at ?? poster.stillMs };
      const playback = new Playback(
        file ? fileSource(file, poster.title, () => opening) : demoSource(opening as DemoPoster, this.load),
      );
      playback.update({ choices });
      playback.subscribe(this.#notify);
      this.#demos.set(index, {
        playback,
        clicker: new Clicker(demo, playback),
        sync: new DemoSync(playback, this.#openingStamp, (update) =>
          this.tell({ slide: index, demo: update }),
        ),
      });
    }
    return this.#demos.get(index);
  }

  readonly #notify = (): void => {
    for (const listener of this.#listeners) listener();
  };
}

export function useTalk(talk: Talk): TalkState {
  return useSyncExternalStore(talk.subscribe, talk.getState, talk.getState);
}
