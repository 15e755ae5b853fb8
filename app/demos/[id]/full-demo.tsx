'use client';

import { useEffect, type ReactNode } from 'react';
import { DemoBoundary } from '@/components/player/boundary';
import { Player } from '@/components/player/player';
import { usePlayback, useSession, useWanted } from '@/components/player/use-session';
import { href } from '@/components/ui/href';
import { fetchDemo } from '@/demos/fetch-demo';
import type { Poster } from '@/lib/sim/poster';
import type { Run } from '@/lib/sim/run';

interface FullDemoProps {
  poster: Poster;
  stories: { id: string; title: string }[];
}

function Stories({ poster, stories }: FullDemoProps): ReactNode {
  const session = useSession(poster, fetchDemo);
  const [story, setStory] = useWanted(
    usePlayback(session, (state) => state.recording.run.story),
    (id) => session.showStory(id),
  );

  useEffect(() => {
    let linked: Run | undefined;
    async function openLink(): Promise<void> {
      if (!location.hash.startsWith('#run=')) return;
      linked = undefined;
      await session.openLink(location.hash.slice('#run='.length));
      linked = session.getState().recording.run;
    }
    // Once the reader has moved on from a shared run, the address must not go on naming it.
    const stop = session.subscribe(() => {
      if (!linked || session.getState().recording.run === linked) return;
      linked = undefined;
      history.replaceState(null, '', location.pathname);
    });
    void openLink();
    addEventListener('hashchange', openLink);
    return () => {
      stop();
      removeEventListener('hashchange', openLink);
    };
  }, [session]);

  return (
    <>
      <label className="mb-3 flex items-center gap-2.5 text-[13px] text-quiet">
        Story
        <select
          value={story}
          onChange={(event) => setStory(event.target.value)}
          className="field font-medium"
        >
          {stories.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      </label>
      <Player session={session} pageUrl={href(`/demos/${poster.face.id}/`)} embeddable />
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
