import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { move } from '../ui/move';
import type { Commands } from './commands';
import { nameOf } from './deck';
import { DeckBar } from './deck-bar';
import { Canvas, LiveSlide } from './slide-view';
import { useTalk, type Talk } from './talk';

/** The current slide, live, with the buttons that move it. */
export function Screen({
  talk,
  commands,
  hint,
}: {
  talk: Talk;
  commands: Commands;
  /** Shown on the first slide, unless a demo fills it. */
  hint: ReactNode;
}): ReactNode {
  const { index } = useTalk(talk);
  const { slide, demo, deck } = talk;
  const holder = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    // The slide that the page opens on makes no entrance.
    if (talk.getState().stamp < 0 || !holder.current) return;
    scrollTo(0, 0);
    move(holder.current, { opacity: [0.2, 1] }, { duration: 0.18, ease: 'easeOut' });
  }, [talk, index]);

  return (
    <Canvas className="slide-screen">
      <div ref={holder} className="slide-holder">
        <LiveSlide key={slide.id} slide={slide} playback={demo?.playback} />
      </div>
      {index === 0 && !slide.demo && hint && <p className="slide-hint">{hint}</p>}
      <p aria-live="polite" className="sr-only">
        Slide {index + 1} of {deck.slides.length}: {nameOf(slide)}
      </p>
      <DeckBar commands={commands} number={index + 1} total={deck.slides.length} />
    </Canvas>
  );
}
