import { useMemo, useState, type ReactNode } from 'react';
import { refusalIn } from '@/lib/trace/spot';
import { Editor } from '../ui/editor';
import { messageInFocus } from './focus';
import type { Session } from './session';
import { usePlayback } from './use-session';

const OWN = 'Your text';

/** The editor of a demo whose action takes a whole message. */
export function Composer({ session }: { session: Session }): ReactNode {
  const { actions } = usePlayback(session, (state) => state.poster.face);
  const history = usePlayback(session, (state) => state.history);
  const lastSent = usePlayback(session, (state) =>
    state.history.messages.findLast(
      ({ part, text, at }) => part === 'request' && text !== '' && at <= state.cursorMs,
    ),
  );
  const focused = usePlayback(session, messageInFocus);
  const refusal = useMemo(() => focused && refusalIn(history, focused), [history, focused]);
  // What the reader typed outlives any example that they look at.
  const [typed, setTyped] = useState<string>();
  const [chosen, setChosen] = useState<string>();

  const [id, action] = Object.entries(actions).find(([, { editor }]) => editor) ?? [];
  if (!id || !action?.editor) return null;
  const examples: Record<string, string> = {
    ...action.editor.examples,
    ...(typed !== undefined && { [OWN]: typed }),
  };
  // Until the reader takes over, the editor follows the script.
  const name =
    chosen ??
    Object.keys(examples).find((key) => examples[key] === lastSent?.text) ??
    (lastSent ? '' : Object.keys(examples)[0]) ??
    '';
  const text = examples[name] ?? lastSent?.text ?? '';
  const send = (): void => void session.act(id, text);
  function type(value: string): void {
    setTyped(value);
    setChosen(OWN);
  }

  return (
    <div className="flex flex-col gap-2 border-b px-3 py-2.5 @lg:flex-row @lg:px-4">
      <Editor
        label={action.editor.label}
        value={text}
        onChange={type}
        onSubmit={send}
        ranges={refusal && refusal.request.text === text ? refusal.spots : []}
        className="h-24 resize-y @lg:h-20 @lg:min-h-18 @lg:grow"
      />
      <div className="flex shrink-0 gap-2 @lg:w-40 @lg:flex-col">
        <select
          aria-label="Example"
          value={name}
          onChange={(event) => setChosen(event.target.value)}
          className="field grow text-[13px] @lg:grow-0"
        >
          {name === '' && <option value="">Last sent</option>}
          {Object.keys(examples).map((key) => (
            <option key={key}>{key}</option>
          ))}
        </select>
        <button type="button" className="btn px-5" data-tone="primary" title="Ctrl+Enter" onClick={send}>
          {action.label}
        </button>
      </div>
    </div>
  );
}
