import { Lock, Play } from 'lucide-react';
import { useId, useMemo, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Files, LabInfo, Problem } from '@/lib/exercise/lab';
import { RichText } from '../ui/rich-text';
import { CodeEditor } from './code-editor';

/** A line of one file, counting from 1. */
export type CodePlace = Pick<Problem, 'file' | 'line'>;

interface CodePaneProps {
  lab: Pick<LabInfo, 'files' | 'completions'>;
  files: Files;
  /** The names of the files that can be edited. */
  editable: string[];
  running: boolean;
  /** It is shown under the code, and its line is marked. */
  problem?: Problem;
  /** Another line to open and mark, such as the one that printed something. */
  chosen?: CodePlace;
  /** Buttons to put beside Run. */
  actions?: ReactNode;
  onChange(name: string, text: string): void;
  onRun(): void;
  /** Shown at the bottom. The console goes here. */
  children?: ReactNode;
}

export function describePlace({ file, line }: CodePlace): string {
  return [file, line && `line ${line}`].filter(Boolean).join(', ');
}

/** The file tabs, the Run button, the editor and any error. */
export function CodePane({
  lab,
  files,
  editable,
  running,
  problem,
  chosen,
  actions,
  onChange,
  onRun,
  children,
}: CodePaneProps): ReactNode {
  const id = useId();
  const names = lab.files.map(({ name }) => name);
  const place = chosen ?? problem;
  const [opened, setOpened] = useState({ name: names[0], place });
  // A new place opens its file, and the learner can then open another.
  if (opened.place !== place)
    setOpened({ name: names.find((name) => name === place?.file) ?? opened.name, place });
  const name = opened.name ?? '';
  const marked = useMemo(
    () => (place?.line && place.file === name ? { line: place.line, error: place === problem } : undefined),
    [place, name, problem],
  );

  function moveAmongTabs({ key, currentTarget }: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    const index = (names.indexOf(name) + step + names.length) % names.length;
    setOpened({ name: names[index], place });
    (currentTarget.children[index] as HTMLElement).focus();
  }

  return (
    <div data-part="code" className="flex min-h-0 min-w-0 flex-col bg-panel font-sans">
      <div className="flex h-13 shrink-0 items-center gap-2 border-b pr-3">
        <div
          role="tablist"
          aria-label="Files"
          onKeyDown={moveAmongTabs}
          className="-mb-px flex min-w-0 grow self-stretch overflow-x-auto mask-r-from-[calc(100%-1rem)] pr-2 pl-1 [scrollbar-width:none]"
        >
          {names.map((each) => (
            <button
              key={each}
              type="button"
              role="tab"
              aria-selected={each === name}
              aria-controls={id}
              tabIndex={each === name ? 0 : -1}
              className="flex shrink-0 items-center gap-1.5 border-y-2 border-transparent px-3 font-mono text-ui text-quiet -outline-offset-2 hover:text-ink aria-selected:border-b-ink aria-selected:font-semibold aria-selected:text-ink"
              onClick={() => setOpened({ name: each, place })}
            >
              {each}
              {!editable.includes(each) && <Lock role="img" aria-label="(read-only)" className="size-3" />}
            </button>
          ))}
        </div>
        {actions}
        <button
          type="button"
          data-run
          data-tone="primary"
          title="Ctrl+Enter or ⌘+Enter"
          aria-keyshortcuts="Control+Enter Meta+Enter"
          className="btn h-9 rounded-lg pr-4 pl-3 text-sm"
          onClick={() => onRun()}
        >
          <Play aria-hidden className={`size-3.5 ${running ? 'fill-current' : ''}`} />
          Run
        </button>
      </div>
      <div
        id={id}
        role="tabpanel"
        aria-label={name}
        className={`min-h-24 grow basis-0 ${editable.includes(name) ? '' : 'bg-paper'}`}
      >
        <CodeEditor
          file={{ name, text: files[name] ?? '', readOnly: !editable.includes(name) }}
          completions={lab.completions}
          marked={marked}
          onChange={onChange}
          onRun={onRun}
        />
      </div>
      {problem && (
        <p
          role="alert"
          tabIndex={0}
          className="max-h-32 shrink-0 overflow-y-auto border-t border-fault/40 bg-fault/8 px-4 py-2.5 text-ui/5 [overflow-wrap:anywhere] whitespace-pre-wrap -outline-offset-2 [&_code]:text-xs"
        >
          <b className="font-semibold text-fault">{describePlace(problem) || 'Error'}: </b>
          <RichText text={problem.message} />
        </p>
      )}
      {children}
    </div>
  );
}
