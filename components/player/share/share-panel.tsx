import { useCallback, type ReactNode } from 'react';
import { comparisonOf, runOf } from '@/lib/sim/recording';
import { encodeShared } from '@/lib/sim/share';
import { WRITERS } from '@/lib/trace/export/formats';
import { LinkBox } from '../../ui/link-box';
import { ExportBar } from './export-bar';
import type { Playback } from '../playback/playback';
import { frozen, toSingleFile } from './single-file';
import { usePlayback } from '../playback/use-playback';

interface SharePanelProps {
  playback: Playback;
  pageUrl: string;
}

function ShareLink({ playback, pageUrl }: SharePanelProps): ReactNode {
  const run = usePlayback(playback, (state) => runOf(state.recording));
  // While it plays, the link is to the last thing that happened, which changes less often than the frame.
  const cursorMs = usePlayback(playback, (state) =>
    state.playing ? state.pace.snap(state.cursorMs) : state.cursorMs,
  );
  const make = useCallback(
    async () => `${pageUrl}#run=${await encodeShared({ run, cursorMs })}`,
    [run, cursorMs, pageUrl],
  );
  return (
    <LinkBox make={make}>
      The link holds your settings and every message that you sent in this run. It opens at this moment.
    </LinkBox>
  );
}

export default function SharePanel(props: SharePanelProps): ReactNode {
  const { playback } = props;
  const { demo, story } = usePlayback(playback, (state) => runOf(state.recording));
  return (
    <div className="divide-y divide-line">
      <ShareLink {...props} />
      <ExportBar
        name={`${demo}-${story}`}
        write={(format) => {
          const state = playback.getState();
          const { title, notes, sides } = state.poster;
          return format === 'html'
            ? toSingleFile(title, JSON.stringify(frozen(state)))
            : WRITERS[format](state.recording.trace, notes, comparisonOf(state.recording, sides));
        }}
      />
    </div>
  );
}
