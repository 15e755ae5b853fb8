import { useState, type ReactNode } from 'react';
import { CopyButton } from '../../ui/copy-button';
import { download } from '../../ui/download';
import { Segmented } from '../../ui/segmented';

const FORMATS = {
  svg: { label: 'SVG', extension: 'svg', about: 'The whole sequence diagram, as a picture.' },
  'animated-svg': {
    label: 'Animated SVG',
    extension: 'animated.svg',
    about: 'It plays step by step in an image, such as in a README.',
  },
  mermaid: { label: 'Mermaid', extension: 'mmd', about: 'The diagram as text, for Markdown.' },
  trace: { label: 'Trace', extension: 'json', about: 'Every message. An embed can play it.' },
  html: { label: 'HTML', extension: 'html', about: 'One file that plays from disk, with no network.' },
};

export type Format = keyof typeof FORMATS;

/** Each format can be copied as well as saved, because a sandboxed frame may not download. */
export function ExportBar({
  name,
  initial = 'svg',
  captioned = false,
  write,
}: {
  name: string;
  initial?: Format;
  /** Only a story with captions can be animated. */
  captioned?: boolean;
  write(format: Format): string | Promise<string>;
}): ReactNode {
  const [chosen, setChosen] = useState(initial);
  const [problem, setProblem] = useState<string>();
  const { extension, about } = FORMATS[chosen];

  async function make(): Promise<string | undefined> {
    setProblem(undefined);
    try {
      return await write(chosen);
    } catch (error) {
      setProblem((error as Error).message);
      return undefined;
    }
  }

  async function save(): Promise<void> {
    const text = await make();
    if (text) download(`${name}.${extension}`, text);
  }

  return (
    <div className="flex flex-wrap items-center gap-2 px-4 py-3">
      <Segmented
        label="Export"
        options={Object.entries(FORMATS)
          .filter(([format]) => captioned || format !== 'animated-svg')
          .map(([format, { label }]) => [format, label])}
        value={chosen}
        onChange={(value) => setChosen(value as Format)}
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
