// What an export and a story both ask, and say, about secrets.
import { useId, type ReactNode } from 'react';
import type { ExportPreview } from '@/lib/diagnose/log-exports';
import { count } from '@/lib/trace/describe';

export const HEADING = 'text-ui font-semibold';
export const SCROLLER = 'max-h-96 overflow-y-auto border-t px-4 py-3 -outline-offset-2';

export function Choice({
  label,
  checked,
  onChange,
  children,
}: {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
  /** What the choice does as it stands. */ children: ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <div>
      <label className="flex w-fit items-center gap-2 text-ui font-semibold">
        <input
          type="checkbox"
          checked={checked}
          aria-describedby={id}
          onChange={(event) => onChange(event.target.checked)}
          className="size-4 accent-ink"
        />
        {label}
      </label>
      <p id={id} className="mt-1 pl-6 text-ui text-pretty text-quiet">
        {children}
      </p>
    </div>
  );
}

export interface Secrets {
  redacting: boolean;
  /** Further words to take out, with commas between them. */
  words: string;
}

interface SecretsChoiceProps extends Secrets {
  /** Shown while secrets are kept. */
  warning: string;
  onChange(secrets: Secrets): void;
}

export function SecretsChoice({ redacting, words, warning, onChange }: SecretsChoiceProps): ReactNode {
  return (
    <div className="space-y-2">
      <Choice
        label="Take out secrets"
        checked={redacting}
        onChange={(checked) => onChange({ redacting: checked, words })}
      >
        {redacting ? (
          'Replaces keys, passwords, email addresses and home folders. It can miss some.'
        ) : (
          <span className="font-medium text-fault">{warning}</span>
        )}
      </Choice>
      <label className="flex items-center gap-2 pl-6 text-ui whitespace-nowrap text-quiet">
        and these words
        <input
          value={words}
          disabled={!redacting}
          placeholder="a name, a host"
          onChange={(event) => onChange({ redacting, words: event.target.value })}
          className="field w-0 grow bg-paper text-ink placeholder:text-quiet disabled:opacity-50"
        />
      </label>
    </div>
  );
}

export function TakenOut({
  redactions,
  redactionCount,
}: Pick<ExportPreview, 'redactions' | 'redactionCount'>): ReactNode {
  return (
    <section className="min-w-0 flex-1">
      <div className="px-4 py-3">
        <h3 className={HEADING}>
          {redactionCount === 0 ? 'No secrets were found' : `${count(redactionCount, 'secret')} taken out`}
        </h3>
        <p className="text-xs text-quiet">
          {redactionCount > redactions.length && `These are the first ${redactions.length}. `}
          {redactionCount === 0
            ? 'Read the messages before you share them.'
            : 'This list is not in the export.'}
        </p>
      </div>
      <div
        role="group"
        aria-label="Taken out"
        hidden={redactionCount === 0}
        tabIndex={0}
        className={`${SCROLLER} space-y-2.5`}
      >
        {redactions.map(({ kind, before, after, times }, index) => (
          <p key={index} className="wire">
            <span className="block font-sans text-quiet">
              {kind}, {count(times, 'time')}
            </span>
            <del className="block text-fault">{before}</del>
            <ins className="no-underline">{after}</ins>
          </p>
        ))}
      </div>
    </section>
  );
}
