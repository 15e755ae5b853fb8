import { Suspense, useEffect, useRef, useState, type ClipboardEvent, type ReactNode } from 'react';
import { formatBytes } from '@/lib/trace/units';
import { DemoBoundary } from '../player/boundary';
import { lazyPane } from '../ui/lazy-pane';
import { ProgressBar } from '../ui/progress-bar';
import { readInWorker, type ReadLog } from './read-in-worker';

const Report = lazyPane(() => import('./report'));

/** A text area lays out all that it holds, so a longer paste is kept as a file is. */
const MAX_TYPED_CHARS = 100_000;

export interface Sample {
  name: string;
  text: string;
}

const nameOf = ({ name }: Sample): string => `Made-up sample: ${name}`;

type Reading = { name: string } & ({ share: number } | { problem: string } | ({ key: number } & ReadLog));

/** Takes a log by paste, drop or picker, and shows what is in it. */
export function Traffic({
  samples,
  children,
}: {
  samples: Sample[];
  /** Shown until a log is. */ children: ReactNode;
}): ReactNode {
  const [text, setText] = useState('');
  const [reading, setReading] = useState<Reading>();
  /** A file, or a paste too long for the box. It is the log to read until the reader edits the box. */
  const [held, setHeld] = useState<{ file: Blob; name: string }>();
  const [dragging, setDragging] = useState(false);
  const current = useRef<AbortController>(undefined);
  const count = useRef(0);

  function cancel(): void {
    current.current?.abort();
    setReading(undefined);
  }

  function read(file: Blob, name: string): void {
    cancel();
    const { signal } = (current.current = new AbortController());
    const show = (next: Reading): void => void (signal.aborted || setReading(next));
    const report = (share: number): void =>
      setReading((before) => (before && 'share' in before && !signal.aborted ? { name, share } : before));
    show({ name, share: 0 });
    readInWorker(file, report, signal).then(
      (log) => show({ name, key: ++count.current, ...log }),
      (error: Error) => show({ name, problem: error.message }),
    );
  }

  function hold(file: Blob, name: string): void {
    setHeld({ file, name });
    read(file, name);
  }

  function edit(value: string): void {
    setText(value);
    setHeld(undefined);
  }

  function paste(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const [file] = event.clipboardData.files;
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const [before, after] = [value.slice(0, selectionStart), value.slice(selectionEnd)];
    const whole = before + event.clipboardData.getData('text') + after;
    const name = `Pasted text, ${formatBytes(whole.length)}`;
    if (!file && whole.length <= MAX_TYPED_CHARS) return read(new Blob([whole]), name);
    event.preventDefault();
    if (!file) setText(before + after);
    hold(file ?? new Blob([whole]), file?.name ?? name);
  }

  // A file that is dropped anywhere else would replace the page, and whatever was typed in it.
  useEffect(() => {
    const stop = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop'): void =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          setDragging(type === 'dragover');
          const [file] = event.dataTransfer.files;
          if (type === 'drop' && file) hold(file, file.name);
        },
        stop,
      );
    (['dragover', 'dragleave', 'drop'] as const).forEach(on);
    return () => stop.abort();
  });
  useEffect(() => () => current.current?.abort(), []);

  const done = reading && 'log' in reading ? reading : undefined;
  return (
    <>
      <div
        className="@container mt-6 overflow-hidden rounded-xl border bg-panel data-dragging:outline-2 data-dragging:outline-client print:hidden"
        data-dragging={dragging || undefined}
      >
        <textarea
          autoComplete="off"
          aria-label="Your log"
          placeholder="Paste a log here, or drop a file."
          value={text}
          wrap="off"
          spellCheck={false}
          autoCapitalize="off"
          onChange={(event) => edit(event.target.value)}
          onPaste={paste}
          className={`block w-full resize-y px-4 py-3 font-mono text-xs/5 -outline-offset-2 placeholder:font-serif placeholder:text-base placeholder:text-quiet ${done ? 'h-18' : 'h-44'}`}
        />
        {held && (
          <p className="flex items-center gap-3 border-t px-4 py-2 text-ui">
            <span className="min-w-0 [overflow-wrap:anywhere] text-quiet">
              The log is <b className="font-semibold text-ink">{held.name}</b>, which is not shown in the box.
            </span>
            <button type="button" className="link shrink-0" onClick={() => setHeld(undefined)}>
              Use the box
            </button>
          </p>
        )}
        <div className="flex flex-wrap items-center gap-2 border-t bg-well px-3 py-2.5 @lg:px-4">
          <button
            type="button"
            className="btn @lg:px-4"
            data-tone="primary"
            onClick={() => (held ? read(held.file, held.name) : read(new Blob([text]), 'Pasted text'))}
          >
            Read it
          </button>
          <label className="btn cursor-pointer has-focus-visible:outline-2 has-focus-visible:outline-client">
            Choose a file
            <input
              type="file"
              className="sr-only"
              onChange={({ target }) => {
                const [file] = target.files ?? [];
                if (file) hold(file, file.name);
                // So that the same file can be chosen again once it has grown.
                target.value = '';
              }}
            />
          </label>
          <select
            autoComplete="off"
            aria-label="Try a sample"
            // It keeps the choice, or the arrow keys could never get past the first.
            value={samples.find((sample) => nameOf(sample) === reading?.name)?.name ?? ''}
            onChange={({ target: { value } }) => {
              const sample = samples.find(({ name }) => name === value);
              if (!sample) return;
              // What the reader typed stays in the box.
              if (text === '' || samples.some((other) => other.text === text)) edit(sample.text);
              read(new Blob([sample.text]), nameOf(sample));
            }}
            className="field w-36 text-ui font-semibold @max-lg:w-28 @max-lg:grow @max-lg:px-1 @max-lg:text-xs"
          >
            <option value="">Try a sample</option>
            {samples.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
          <p className="text-xs text-quiet @2xl:ml-auto">
            Your log is read in this tab. It is not sent or stored.
          </p>
        </div>
        {reading && 'share' in reading && (
          <div className="flex items-center border-t pr-4">
            <ProgressBar label={`Reading ${reading.name}`} share={reading.share} />
            <button type="button" className="btn" onClick={cancel}>
              Cancel
            </button>
          </div>
        )}
        {reading && 'problem' in reading && (
          <p
            role="alert"
            className="border-t px-4 py-3 text-sm/6 [overflow-wrap:anywhere] whitespace-pre-line"
          >
            <b className="block text-fault">{reading.name} could not be read.</b>
            {reading.problem}
          </p>
        )}
      </div>
      {done ? (
        <DemoBoundary>
          <Suspense>
            <Report
              key={done.key}
              name={done.name}
              log={done.log}
              exports={done.exports}
              summary={done.summary}
            />
          </Suspense>
        </DemoBoundary>
      ) : (
        children
      )}
    </>
  );
}
