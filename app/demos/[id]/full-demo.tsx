'use client';

import { useEffect, type ReactNode } from 'react';
import { DemoBoundary } from '@/components/player/boundary';
import { Player } from '@/components/player/player';
import { usePlayback, useSession } from '@/components/player/use-session';
import { href } from '@/components/ui/href';
import { loadDemo } from '@/demos/registry';
import type { Poster } from '@/lib/sim/poster';

interface FullDemoProps {
  poster: Poster;
  stories: { id: string; title: string }[];
}

function Stories({ poster, stories }: FullDemoProps): ReactNode {
  const session = useSession(poster, loadDemo);
  const story = usePlayback(session, (state) => state.recording.run.story);

  useEffect(() => {
    function openLink(): void {
      if (location.hash.startsWith('#run=')) void session.openLink(location.hash.slice('#run='.length));
    }
    openLink();
    addEventListener('hashchange', openLink);
    return () => removeEventListener('hashchange', openLink);
  }, [session]);

  return (
    <>
      <label className="mb-3 flex items-center gap-2.5 text-[13px] text-quiet">
        Story
        <select
          value={story}
          onChange={(event) => session.showStory(event.target.value)}
          className="field font-medium"
        >
          {stories.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      </label>
      <Player session={session} pageUrl={href(`/demos/${poster.face.id}/`)} />
    </>
  );
}

/** A demo with all its stories and controls. It is also what a share link opens. */
export function FullDemo(props: FullDemoProps): ReactNode {
  return (
    <div className="mt-5">
      <DemoBoundary>
        <Stories {...props} />
      </DemoBoundary>
    </div>
  );
}
