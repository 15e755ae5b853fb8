import { useCallback, type ReactNode } from 'react';
import { runOf } from '@/lib/sim/recording';
import { encodeShared } from '@/lib/sim/share';
import { writeRun } from '@/lib/sim/write-run';
import { LinkBox } from '../../ui/link-box';
import { ExportBar, type Format } from './export-bar';
import { FileExports } from './file-exports';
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

function DemoExports({ playback }: SharePanelProps): ReactNode {
  const { demo, story } = usePlayback(playback, (state) => runOf(state.recording));
  function write(format: Format): string | Promise<string> {
    const state = playback.getState();
    const { poster, recording } = state;
    if (format === 'html') return toSingleFile({ title: poster.title, json: JSON.stringify(frozen(state)) });
    return writeRun(format, recording, poster);
  }
  return <ExportBar name={`${demo}-${story}`} captioned write={write} />;
}

export default function SharePanel(props: SharePanelProps): ReactNode {
  const { file } = props.playback.source;
  if (file) return <FileExports file={file} />;
  return (
    <div className="divide-y divide-line">
      <ShareLink {...props} />
      <DemoExports {...props} />
    </div>
  );
}
