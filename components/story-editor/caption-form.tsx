import { X } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { MadeStory } from '@/lib/diagnose/story-maker';
import type { DraftStep } from '@/lib/diagnose/story-maker/draft';
import { MessageName } from './message-picker';
import type { Draft } from './use-draft';

const INPUT = 'field w-full bg-paper text-ui placeholder:text-quiet';

function TextField({
  label,
  value,
  placeholder,
  onChange,
}: {
  label: string;
  value: string;
  placeholder: string;
  onChange(value: string): void;
}): ReactNode {
  return (
    <label className="min-w-0 grow basis-40 space-y-1">
      <span className="block truncate text-xs font-medium text-quiet">{label}</span>
      <input
        value={value}
        placeholder={placeholder}
        onChange={(event) => onChange(event.target.value)}
        className={INPUT}
      />
    </label>
  );
}

interface StepFormProps {
  step: DraftStep;
  /** Both are missing if the trace no longer has the step's message. */
  number?: number;
  message?: MadeStory['picked'][number];
  onChange(change: Partial<DraftStep>): void;
  onFocus?(): void;
}

function StepForm({ step, number, message, onChange, onFocus }: StepFormProps): ReactNode {
  const fields = useId();
  const name = number ? `step ${number}` : 'a step with no message';
  return (
    <li onFocus={onFocus} className="space-y-1.5 border-t px-4 py-3 text-ui">
      <div className="flex items-center gap-2">
        {message ? (
          <>
            <b className="grid size-5 shrink-0 place-content-center rounded-full bg-ink text-tiny text-panel">
              {number}
            </b>
            <MessageName
              role={message.role}
              from={message.from}
              meaning={message.meaning}
              label={message.label}
            />
          </>
        ) : (
          <p className="grow text-quiet">
            This caption’s message is not in the trace, so the story leaves it out.
          </p>
        )}
        <button
          type="button"
          aria-label={`Remove ${name}`}
          title="Remove this step"
          className="btn size-6 border-transparent px-0 text-quiet"
          onClick={() => onChange({ picked: false })}
        >
          <X aria-hidden className="size-4" />
        </button>
      </div>
      <textarea
        aria-label={`Caption of ${name}`}
        placeholder="What should the reader notice? Put `code` in backticks."
        value={step.caption}
        onChange={(event) => onChange({ caption: event.target.value })}
        className="field block field-sizing-content h-auto min-h-14 w-full bg-paper py-1.5 font-serif text-base/5.5 placeholder:text-quiet"
      />
      {message && (
        <label className="flex items-center gap-2 text-xs whitespace-nowrap text-quiet">
          Open the message at
          <input
            aria-label={`Open the message at this field, in ${name}`}
            list={fields}
            placeholder="a key, if any"
            spellCheck={false}
            value={step.field}
            onChange={(event) => onChange({ field: event.target.value })}
            className="field h-7 w-0 max-w-64 grow bg-paper font-mono placeholder:font-sans placeholder:text-quiet"
          />
          <datalist id={fields}>
            {[...new Set(message.fields)].map((field) => (
              <option key={field} value={field} />
            ))}
          </datalist>
        </label>
      )}
    </li>
  );
}

interface CaptionFormProps extends Pick<Draft, 'draft' | 'change'> {
  made: MadeStory | undefined;
  /** The keys of the picked steps whose messages are gone. */
  lost: string[];
  onStep(key: string, change: Partial<DraftStep>): void;
  onFocusStep(key: string): void;
}

/** The title, the actors' names, and a caption for each step. */
export function CaptionForm({ draft, change, made, lost, onStep, onFocusStep }: CaptionFormProps): ReactNode {
  const { picked = [], actors = [] } = made ?? {};
  function formFor(key: string, message?: StepFormProps['message'], number?: number): ReactNode {
    const step = draft.steps[key];
    return (
      step?.picked && (
        <StepForm
          key={key}
          step={step}
          number={number}
          message={message}
          onChange={(typed) => onStep(key, typed)}
          onFocus={message && (() => onFocusStep(key))}
        />
      )
    );
  }
  return (
    <div className="relative min-h-0 grow overflow-y-auto">
      <div className="space-y-2.5 px-4 pb-3 *:flex *:flex-wrap *:gap-2.5">
        <div>
          <TextField
            label="Title"
            placeholder="Untitled story"
            value={draft.title}
            onChange={(title) => change({ title })}
          />
          <TextField
            label="Question to start with"
            placeholder="Optional"
            value={draft.question}
            onChange={(question) => change({ question })}
          />
        </div>
        <div className="empty:hidden">
          {actors.map(({ id, name, role }) => (
            <TextField
              key={id}
              label={actors.length > 2 || role === 'third' ? `Name of ${name}` : `Name of the ${role}`}
              placeholder={name}
              value={(Object.hasOwn(draft.names, id) && draft.names[id]) || ''}
              onChange={(typed) => change({ names: { ...draft.names, [id]: typed } })}
            />
          ))}
        </div>
      </div>
      {picked.length + lost.length === 0 ? (
        <p className="border-t px-4 py-3 text-ui text-quiet">Tick a message, and it becomes a step here.</p>
      ) : (
        <ol aria-label="Steps">
          {picked.map((message, index) => formFor(message.key, message, index + 1))}
          {lost.map((key) => formFor(key))}
        </ol>
      )}
    </div>
  );
}
