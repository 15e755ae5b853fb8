import { startTransition, Suspense, useEffect, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Slide } from './deck';
import { StillSlide } from './slide-view';

/** Views and editors are fetched when they are first drawn. These few slides have them all between them. */
function samplesOf(slides: Slide[]): Slide[] {
  const seen = new Set<string>();
  return slides.filter(({ demo }) => {
    if (!demo) return false;
    const { views, actions } = demo.poster.face;
    const before = seen.size;
    for (const { type } of views.slice(0, 2)) seen.add(type);
    if (views.some(({ type }) => type === 'meters')) seen.add('meters');
    if (Object.values(actions).some(({ editor }) => editor)) seen.add('editor');
    if (demo.choices.inspector) seen.add(demo.choices.inspector);
    return seen.size > before;
  });
}

/**
 * Every slide as a still, mounted only while the browser prints. Printing cannot wait for a view to be
 * fetched, so samples are drawn once beforehand, unseen. That also spares the talk a wait at each new view.
 */
export function Handout({ slides }: { slides: Slide[] }): ReactNode {
  const [phase, setPhase] = useState<'cold' | 'fetching' | 'ready' | 'printing'>('cold');
  useEffect(() => {
    const stop = new AbortController();
    addEventListener('beforeprint', () => flushSync(() => setPhase('printing')), { signal: stop.signal });
    addEventListener('afterprint', () => setPhase('ready'), { signal: stop.signal });
    startTransition(() => setPhase('fetching'));
    return () => stop.abort();
  }, []);

  return (
    <div data-handout={phase} className="slide-handout">
      {phase === 'fetching' && (
        <Suspense>
          <div hidden ref={(drawn) => void (drawn && setPhase('ready'))}>
            {samplesOf(slides).map((slide) => (
              <StillSlide key={slide.id} slide={slide} controls />
            ))}
          </div>
        </Suspense>
      )}
      {phase === 'printing' &&
        slides.map((slide, index) => (
          <Suspense key={slide.id}>
            <StillSlide slide={slide} number={index + 1} />
          </Suspense>
        ))}
    </div>
  );
}
