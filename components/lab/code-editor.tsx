import { useEffect, useId, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { Completion } from '@/lib/exercise/lab';
import { useEarlyText } from '../ui/use-early-text';
import type { CodeView, MarkedLine, OpenFile } from './code-view';

interface CodeEditorProps {
  file: OpenFile;
  completions: Completion[];
  /** A new object scrolls to its line again. */
  marked?: MarkedLine;
  onChange(name: string, text: string): void;
  onRun(): void;
}

/** A plain text area until CodeMirror has been fetched, and for good if it can't be fetched or styled. It fills its parent. */
export function CodeEditor(props: CodeEditorProps): ReactNode {
  const { file, marked, onChange, onRun } = props;
  const keysId = useId();
  const host = useRef<HTMLDivElement>(null);
  const plain = useRef<HTMLTextAreaElement>(null);
  const latest = useRef(props);
  const [view, setView] = useState<CodeView>();
  const earlyText = useEarlyText(file.text, (text) => onChange(file.name, text));

  useLayoutEffect(() => void (latest.current = props));

  useEffect(() => {
    let made: CodeView | undefined;
    function start(code: { CodeView: typeof CodeView }): void {
      if (!host.current || stopped) return;
      made = new code.CodeView(host.current, {
        completions: latest.current.completions,
        describedBy: keysId,
        onChange: (name, text) => latest.current.onChange(name, text),
        onRun: () => latest.current.onRun(),
      });
      made.show(latest.current.file);
      if (!made.styled) return made.destroy();
      const area = plain.current;
      if (area?.matches(':focus')) made.focus(area.selectionStart, area.selectionEnd);
      // React takes a moment to remove it, and there must never be two boxes named "Code".
      if (area) area.hidden = true;
      setView(made);
    }
    let stopped = false;
    import('./code-view').then(start, () => {});
    return () => {
      stopped = true;
      made?.destroy();
    };
  }, [keysId]);

  const { name, text, readOnly } = file;
  useLayoutEffect(() => view?.show({ name, text, readOnly }), [view, name, text, readOnly]);
  useLayoutEffect(() => view?.mark(marked), [view, name, marked]);

  return (
    <div data-editor className="lab-editor relative size-full font-mono">
      <div ref={host} className="absolute inset-0" />
      {!view && (
        <textarea
          ref={plain}
          {...earlyText}
          aria-label="Code"
          aria-describedby={keysId}
          readOnly={readOnly}
          autoComplete="off"
          autoCapitalize="off"
          autoCorrect="off"
          spellCheck={false}
          onChange={(event) => onChange(name, event.target.value)}
          onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && onRun()}
          className="absolute inset-0 size-full resize-none py-3 pr-3 pl-[calc(var(--gutter)+0.5rem)] outline-none"
        />
      )}
      <p id={keysId} hidden>
        {name}
        {readOnly ? ', read-only' : ''}. Press Control or Command and Enter to run. Tab leaves the editor.
      </p>
    </div>
  );
}
