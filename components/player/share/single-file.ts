import type { Poster } from '@/lib/sim/poster';
import { href } from '../../ui/href';
import { loadScript } from '../../ui/load-script';
import { toHtml, type PageContent } from '@/lib/trace/export/html';
import type { PlaybackState } from '../playback/playback';

/** The run as it stands, opening at the cursor, with nothing to press that would need an engine. */
export function frozen({ poster, recording, cursorMs }: PlaybackState): Poster {
  return {
    ...poster,
    demo: poster.demo && { ...poster.demo, actions: {}, knobs: {}, revisions: [] },
    recording: { ...recording, ending: 'done' },
    stillMs: cursorMs,
    spanMs: poster.recording.endMs,
  };
}

/** One HTML file that plays from disk. */
export async function toSingleFile(content: PageContent): Promise<string> {
  return toHtml(await loadScript<string>(href('/embed/single-file.js')), content);
}
