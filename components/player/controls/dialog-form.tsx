import type { MouseEvent, ReactNode } from 'react';
import type { Dialog, DialogAnswer } from '@/lib/sim/demo';
import { RichText } from '../../ui/rich-text';
import { SchemaInput, valueOf, type SchemaInputProps } from '../../ui/schema-input';
import { useEarlyText } from '../../ui/use-early-text';
import { useDraft } from '../../views/use-draft';
import type { Playback } from '../playback/playback';
import { passFocusToNext } from './pass-focus';

/** On a phone a dialog can open off the screen. The page moves only if the reader is working this figure. */
function bringIntoView(dialog: HTMLElement | null): void {
  if (dialog?.closest('[data-live]')?.matches(':focus-within, :hover'))
    dialog.scrollIntoView({ block: 'nearest' });
}

interface DialogFormProps {
  playback: Playback;
  /** The action that takes the answer. */
  action: string;
  /** A `Dialog`, as JSON. */
  dialog: string;
  className: string;
}

/** A request for consent, or a form made from a server's schema. */
export default function DialogForm({ playback, action, dialog, className }: DialogFormProps): ReactNode {
  const {
    title,
    text,
    schema,
    buttons: [accept, decline, cancel],
  } = JSON.parse(dialog) as Dialog;
  const fields = Object.entries(schema?.properties ?? {});
  const answer = (given: DialogAnswer): void => {
    passFocusToNext();
    void playback.act(action, JSON.stringify({ ...given, question: title }));
  };

  // On the button's click, which Enter also makes, because a sandboxed frame has no `submit` event.
  function submit(event: MouseEvent<HTMLButtonElement>): void {
    event.preventDefault();
    if (!event.currentTarget.form?.reportValidity()) return;
    const form = new FormData(event.currentTarget.form);
    answer({
      action: 'accept',
      content:
        schema && Object.fromEntries(fields.map(([name, field]) => [name, valueOf(field, form.get(name))])),
    });
  }

  return (
    <div
      role="group"
      aria-label={title}
      data-dialog
      ref={bringIntoView}
      className={`min-w-0 scroll-my-4 rounded-lg border border-third bg-panel p-3 shadow-[0_4px_18px_#0002] slide-fit:py-2 ${className}`}
    >
      {/* Typing in it stops the clock, or the script would answer first. */}
      <form key={dialog} onFocus={() => playback.pause()} className="space-y-2 slide-fit:space-y-1">
        <p className="text-ui font-semibold text-third">{title}</p>
        <p
          tabIndex={0}
          className="max-h-33 overflow-y-auto font-serif text-note/5.5 [overflow-wrap:anywhere] whitespace-pre-line"
        >
          <RichText text={text} />
        </p>
        {fields.map(([name, field]) => (
          <label key={name} className="flex items-center gap-2 text-xs text-quiet">
            <span className="w-[min(6rem,35%)] shrink-0">{String(field.title ?? name)}</span>
            <KeptInput
              question={title}
              name={name}
              field={field}
              required={schema?.required?.includes(name) ?? false}
              disabled={!playback.acceptsActions}
            />
          </label>
        ))}
        {playback.acceptsActions && (
          <div data-acts className="flex flex-wrap gap-2 pt-0.5">
            <button className="btn" data-tone="primary" onClick={submit}>
              {accept}
            </button>
            <button type="button" className="btn" onClick={() => answer({ action: 'decline' })}>
              {decline}
            </button>
            {cancel && (
              <button type="button" className="btn" onClick={() => answer({ action: 'cancel' })}>
                {cancel}
              </button>
            )}
          </div>
        )}
      </form>
    </div>
  );
}

function KeptInput({ question, ...input }: SchemaInputProps & { question: string }): ReactNode {
  const [text, setText] = useDraft(`${question} ${input.name}`, String(input.field.default ?? ''));
  const typed = useEarlyText(text, setText);
  return <SchemaInput {...input} text={{ ...typed, onChange: (event) => setText(event.target.value) }} />;
}
