'use client';

import { useCallback, useEffect, useMemo, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { FixPicker } from '@/components/lesson/fix-picker';
import { Predict } from '@/components/lesson/predict';
import { DemoBoundary } from '@/components/player/boundary';
import { DEMO_TOOLS } from '@/components/player/demo-tools';
import { Player } from '@/components/player/player';
import { useDemo } from '@/components/player/playback/use-playback';
import { href } from '@/components/ui/href';
import { prefersReducedMotion } from '@/components/ui/motion';
import { loadDemo } from '@/demos/registry';
import { guide, offersActions } from '@/lib/sim/guided';
import type { DemoPoster } from '@/lib/sim/poster';
import { preloadOnIntent } from './preload-on-intent';
import { figures } from './try-button';

interface LiveFigureProps {
  poster: DemoPoster;
  footnote: boolean;
  autoplay?: boolean;
  /** Given this, the figure first asks its story's check. */
  explanation?: ReactNode;
}

export function LiveFigure({ poster, footnote, autoplay, explanation }: LiveFigureProps): ReactNode {
  const guided = useMemo(() => guide(poster), [poster]);
  const playback = useDemo(guided, loadDemo);
  // Paper has no Next button, so a figure that has not been touched is printed at its key step.
  useEffect(() => {
    const openingMs = playback.source.poster.stillMs;
    const printing = matchMedia('print');
    function move(): void {
      const [fromMs, toMs] = printing.matches ? [openingMs, poster.stillMs] : [poster.stillMs, openingMs];
      if (playback.getState().cursorMs === fromMs) flushSync(() => playback.seek(toMs));
    }
    printing.addEventListener('change', move);
    return () => printing.removeEventListener('change', move);
  }, [playback, poster]);
  useEffect(() => {
    if (autoplay && !prefersReducedMotion()) playback.play();
  }, [autoplay, playback]);
  const player = (verdict?: ReactNode): ReactNode => (
    <Player
      playback={playback}
      subtitle={poster.subtitle}
      tools={{ ...DEMO_TOOLS, pageUrl: href(`/demos/${poster.demo.id}/`), embeddable: true }}
      guided
      hideFuture={Boolean(explanation)}
      footnote={footnote}
      onMore={() => void playback.preload()}
    >
      {verdict}
      <FixPicker playback={playback} />
    </Player>
  );
  const attach = useCallback(
    (element: HTMLDivElement | null) => {
      if (!element) return;
      figures.set(element, playback);
      // A reader who can only press Next is spared the engine's download.
      if (offersActions(guided)) return preloadOnIntent(element, () => void playback.preload());
    },
    [guided, playback],
  );
  return (
    <div ref={attach} className="figure">
      <DemoBoundary>
        {explanation && poster.check ? (
          <Predict check={poster.check} playback={playback} player={player}>
            {explanation}
          </Predict>
        ) : (
          player()
        )}
      </DemoBoundary>
    </div>
  );
}
