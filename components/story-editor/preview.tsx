import { useMemo, type ReactNode } from 'react';
import type { MadeStory } from '@/lib/diagnose/story-maker';
import { guide } from '@/lib/sim/guided';
import type { Poster } from '@/lib/sim/poster';
import type { TraceFile } from '@/lib/trace/trace-file';
import { Playback } from '../player/playback/playback';
import { Player } from '../player/player';
import { fileSource } from '../player/sources/trace-source';

/** The story as its readers will get it, open at the step that is being written. */
export function Preview({ file, stepIndex }: { file: MadeStory['file']; stepIndex: number }): ReactNode {
  const { story, trace } = file;
  // Live traffic makes the same story again and again, which must not restart the preview.
  const json = useMemo(() => JSON.stringify(file), [file]);
  const playback = useMemo(() => {
    const arrange = (poster: Poster): Poster => ({
      ...guide(poster),
      stillMs: poster.recording.steps[stepIndex]?.at ?? poster.stillMs,
    });
    return new Playback(fileSource(JSON.parse(json) as TraceFile, '', arrange));
  }, [json, stepIndex]);
  return (
    <>
      <p className="px-1 pb-2 text-ui font-semibold [overflow-wrap:anywhere]">{story.title}</p>
      {/* A diagram keeps the height that it opens with, so one with other messages starts anew. */}
      <Player key={trace.entries.length} playback={playback} subtitle="Preview" controls="playback" guided />
    </>
  );
}
