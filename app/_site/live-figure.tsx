'use client';

import { useEffect, type ReactNode } from 'react';
import { Predict } from '@/components/lesson/predict';
import { DemoBoundary } from '@/components/player/boundary';
import { Player } from '@/components/player/player';
import { useSession } from '@/components/player/use-session';
import { href } from '@/components/ui/href';
import { prefersReducedMotion } from '@/components/ui/motion';
import { fetchDemo } from '@/demos/fetch-demo';
import type { Poster } from '@/lib/sim/poster';

interface LiveFigureProps {
  poster: Poster;
  footnote: boolean;
  autoplay?: boolean;
  /** Given this, the figure first asks its story's check. */
  explanation?: ReactNode;
}

function Figure({ poster, footnote, autoplay, explanation }: LiveFigureProps): ReactNode {
  const session = useSession(poster, fetchDemo);
  useEffect(() => {
    if (autoplay && !prefersReducedMotion()) session.play();
  }, [autoplay, session]);
  const player = (verdict?: ReactNode): ReactNode => (
    <Player
      session={session}
      subtitle={poster.title}
      pageUrl={href(`/demos/${poster.face.id}/`)}
      embeddable
      footnote={footnote}
    >
      {verdict}
    </Player>
  );
  return explanation && poster.check ? (
    <Predict check={poster.check} session={session} player={player}>
      {explanation}
    </Predict>
  ) : (
    player()
  );
}

export function LiveFigure(props: LiveFigureProps): ReactNode {
  return (
    <div className="figure">
      <DemoBoundary>
        <Figure {...props} />
      </DemoBoundary>
    </div>
  );
}
