import { Ban, Check, CircleHelp, FileText, LoaderCircle, Slash, Wrench, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CallState, Card } from '@/lib/trace/chat';
import { shorten } from '@/lib/trace/describe';

export const KIND_ICONS = { tool: Wrench, resource: FileText, prompt: Slash };

export const CALL_STATES: Record<CallState, { words: string; Icon: typeof Check; role: string }> = {
  running: { words: 'Running…', Icon: LoaderCircle, role: 'quiet' },
  asking: { words: 'Needs more input', Icon: CircleHelp, role: 'third' },
  done: { words: 'Done', Icon: Check, role: 'server' },
  failed: { words: 'The tool failed', Icon: X, role: 'fault' },
  refused: { words: 'The request was refused', Icon: X, role: 'fault' },
  cancelled: { words: 'Cancelled', Icon: Ban, role: 'quiet' },
  lost: { words: 'The connection was lost', Icon: X, role: 'fault' },
};

interface CallProgressProps extends Required<Pick<Card, 'name' | 'progress'>> {
  /** Decides the bar's colour. */
  role: string;
}

export function CallProgress({ name, progress, role }: CallProgressProps): ReactNode {
  return (
    <div
      role="progressbar"
      aria-label={`Progress of ${name}`}
      aria-valuenow={progress.done}
      aria-valuemax={progress.total}
      className="my-1.5 h-1.5 overflow-hidden rounded-full bg-line"
    >
      <div
        data-role={role}
        style={{ width: `${(100 * progress.done) / progress.total}%` }}
        className="h-full rounded-full bg-current motion-safe:transition-[width]"
      />
    </div>
  );
}

/** One call in a chat, with its arguments and how it is going. With `brief`, a successful result is left out. */
export function CallCard({ card, brief }: { card: Card; brief: boolean }): ReactNode {
  const { kind, name, state, text, progress } = card;
  const KindIcon = KIND_ICONS[kind];
  const { words, Icon, role } = CALL_STATES[state];
  return (
    <div data-call={state} className="space-y-1 rounded-lg border px-2.5 py-2 text-xs">
      <p data-role="server" className="flex items-center gap-1.5 text-ui font-semibold">
        <KindIcon aria-hidden className="size-3.5 shrink-0" />
        {name}
      </p>
      {Object.entries(card.arguments).map(([key, value]) => (
        <p key={key} className="font-mono text-quiet">
          {key}: {shorten(JSON.stringify(value))}
        </p>
      ))}
      {progress && state !== 'done' && (
        <CallProgress name={name} progress={progress} role={state === 'running' ? 'client' : role} />
      )}
      <p data-role={role} className="flex items-center gap-1.5">
        <Icon aria-hidden className="size-3.5 shrink-0" />
        {progress && state === 'running' ? `${progress.done} of ${progress.total} done` : words}
      </p>
      {text && !(brief && state === 'done') && (
        <p className={`whitespace-pre-line text-quiet ${state === 'done' ? 'line-clamp-3' : 'line-clamp-5'}`}>
          {shorten(text, 300)}
        </p>
      )}
    </div>
  );
}
