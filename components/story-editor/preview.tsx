import { useMemo, type ReactNode } from 'react';
import type { MadeStory } from '@/lib/diagnose/story-maker';
import { guide } from '@/lib/sim/guided';
import { Playback } from '../player/playback/playback';
import { Player } from '../player/player';
import { fileSource } from '../player/sources/trace-source';

/** The story as its readers will get it, open at the step that is being written. */
export function Preview({ file, stepIndex }: { file: MadeStory['file']; stepIndex: number }): ReactNode {
  const { story, trace } = file;
  const playback = useMemo(
    () =>
      new Playback(
        fileSource(file, '', (poster) => ({
          ...guide(poster),
          stillMs: file.story.steps[stepIndex]?.at ?? poster.stillMs,
        })),
      ),
    [file, stepIndex],
  );
  return (
    <>
      <p className="px-1 pb-2 text-ui font-semibold [overflow-wrap:anywhere]">{story.title}</p>
      {/* A diagram keeps the height that it opens with, so one with other messages starts anew. */}
      <Player key={trace.entries.length} playback={playback} controls="playback" guided />
    </>
  );
}
