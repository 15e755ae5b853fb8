import { useState, type ReactNode } from 'react';
import { WRITERS } from '@/lib/trace/export/formats';
import { CopyButton } from '../ui/copy-button';
import { Segmented } from '../ui/segmented';
import type { PlaybackState } from './playback';
import type { Session } from './session';
import { toSingleFile } from './single-file';

interface Format {
  label: string;
  extension: string;
  about: string;
  write(state: PlaybackState): string | Promise<string>;
}

const written =
  (name: keyof typeof WRITERS) =>
  ({ recording, poster }: PlaybackState): string =>
    WRITERS[name](recording.trace, poster.face.notes);

const FORMATS: Format[] = [
  { label: 'SVG', extension: 'svg', about: 'The whole run as a sequence diagram.', write: written('svg') },
  {
    label: 'Mermaid',
    extension: 'mmd',
    about: 'The diagram as text, for Markdown.',
    write: written('mermaid'),
  },
  {
    label: 'Trace',
    extension: 'json',
    about: 'Every byte of the run. An embed can play it.',
    write: written('trace'),
  },
  {
    label: 'HTML',
    extension: 'html',
    about: 'One file that plays this run from disk, with no network.',
    write: toSingleFile,
  },
];

function download(name: string, text: string): void {
  const url = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  URL.revokeObjectURL(url);
}

/** Each format can be copied as well as saved, because a sandboxed frame may not download. */
export function ExportBar({ session }: { session: Session }): ReactNode {
  const [chosen, setChosen] = useState(0);
  const [problem, setProblem] = useState<string>();
  const { extension, about, write } = FORMATS[chosen] as Format;

  async function make(): Promise<string | undefined> {
    setProblem(undefined);
    try {
      return await write(session.getState());
    } catch (error) {
      setProblem((error as Error).message);
      return undefined;
    }
  }

  async function save(): Promise<void> {
    const text = await make();
    const { demo, story } = session.getState().recording.run;
    if (text) download(`${demo ? `${demo}-${story}` : 'trace'}.${extension}`, text);
  }

  return (
    <div className="flex flex-wrap items-center gap-2 px-4 py-3">
      <Segmented
        label="Export"
        options={FORMATS.map(({ label }, index) => [String(index), label])}
        value={String(chosen)}
        onChange={(value) => setChosen(Number(value))}
      />
      <button type="button" className="btn" onClick={save}>
        Download
      </button>
      <CopyButton key={chosen} label="Copy as text" text={make} />
      {problem ? (
        <p role="alert" className="text-xs [overflow-wrap:anywhere] text-fault">
          {problem}
        </p>
      ) : (
        <p className="text-xs text-quiet">{about}</p>
      )}
    </div>
  );
}
