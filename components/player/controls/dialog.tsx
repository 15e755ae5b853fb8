import type { MouseEvent, ReactNode } from 'react';
import type { Dialog, DialogAnswer } from '@/lib/sim/demo';
import { RichText } from '../../ui/rich-text';
import { SchemaInput, valueOf } from '../../ui/schema-input';
import type { Playback } from '../playback/playback';
import { useDemoState, usePlayback } from '../playback/use-playback';
import { passFocusToNext } from './pass-focus';

/** On a phone a dialog can open off the screen. The page moves only if the reader is working this figure. */
function bringIntoView(dialog: HTMLElement | null): void {
  if (dialog?.closest('[data-live]')?.matches(':focus-within, :hover'))
    dialog.scrollIntoView({ block: 'nearest' });
}

/** What the host would put before its user: a request for consent, or a form made from a server's schema. */
export function DialogBox({
  playback,
  className = '',
}: {
  playback: Playback;
  className?: string;
}): ReactNode {
  const { actions = {} } = usePlayback(playback, (state) => state.poster.demo) ?? {};
  const { dialog } = useDemoState(playback);
  const action = Object.keys(actions).find((id) => actions[id]?.dialog);
  if (!action || !dialog) return null;
  const {
    title,
    text,
    schema,
    buttons: [accept, decline, cancel],
  } = JSON.parse(String(dialog)) as Dialog;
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
      <form key={String(dialog)} onFocus={() => playback.pause()} className="space-y-2 slide-fit:space-y-1">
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
            <SchemaInput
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
