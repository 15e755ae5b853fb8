import type { Poster } from '@/lib/sim/poster';
import { href } from '../ui/href';
import { loadScript } from '../ui/load-script';
import { escapeHtml } from '@/lib/trace/export/escape';
import type { PlaybackState } from './playback';

/** It holds all that it needs, so it may load nothing. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline'";

/** The run as it stands, with nothing to press that would need an engine. */
function frozen({ poster, recording, cursorMs }: PlaybackState): Poster {
  return {
    ...poster,
    face: { ...poster.face, actions: {}, knobs: {}, revisions: [] },
    check: undefined,
    recording: { ...recording, ending: 'done' },
    stillMs: cursorMs,
  };
}

/** One HTML file that plays the run from disk, and opens at the cursor. */
export async function toSingleFile(state: PlaybackState): Promise<string> {
  const player = await loadScript<string>(href('/embed/single-file.js'));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${escapeHtml(state.poster.face.title)} · Wirewalk</title>
<body>
<main></main>
<script type="application/json" id="poster">${JSON.stringify(frozen(state)).replaceAll('<', '\\u003c')}</script>
<script>${player}</script>
`;
}
