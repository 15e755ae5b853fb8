import { Suspense, useSyncExternalStore, type ReactNode } from 'react';
import { RichText } from '../ui/rich-text';
import { draw } from './content';
import { nameOf } from './deck';
import { StillSlide } from './slide-view';
import { useTalk, type Talk } from './talk';
import { Timer } from './timer';

const LABEL = 'text-xs font-semibold text-quiet';

function Coming({ talk }: { talk: Talk }): ReactNode {
  const { index } = useTalk(talk);
  const caption = useSyncExternalStore(talk.subscribe, () => talk.demo?.clicker.nextStop?.caption);
  const next = talk.deck.slides[index + 1];
  return (
    <div className="grid grid-cols-[minmax(0,1fr)_min(19rem,40%)] gap-5">
      <section aria-label="Next press">
        <h2 className={LABEL}>Next press</h2>
        <p className="mt-1 font-serif text-lg/6.5">
          <RichText
            text={
              caption ?? (next ? `Slide ${index + 2}: ${nameOf(next)}` : 'Nothing. This is the last slide.')
            }
          />
        </p>
      </section>
      {next && (
        <section aria-label="Next slide">
          <h2 className={LABEL}>Next slide</h2>
          <div className="slide-thumbnail mt-1.5 overflow-hidden rounded-md border">
            <Suspense>
              <StillSlide key={next.id} slide={next} />
            </Suspense>
          </div>
          <p className="slide-thumbnail-title">
            <RichText text={nameOf(next)} />
          </p>
        </section>
      )}
    </div>
  );
}

/** What the speaker sees, around the same live slide that the room sees. */
export function Presenter({ talk, children }: { talk: Talk; children: ReactNode }): ReactNode {
  const { linked, blank } = useTalk(talk);
  const { id, part, notes } = talk.slide;
  return (
    <div className="grid grid-cols-1 gap-5 bg-well p-4 md:h-dvh md:grid-cols-[minmax(0,2fr)_minmax(21rem,1fr)]">
      <div className="flex min-h-0 flex-col gap-3">
        <div className="flex justify-between gap-4 text-sm">
          <p className="font-semibold">{part}</p>
          <p role="status" data-role={linked && !blank ? 'server' : 'fault'} className="font-semibold">
            {!linked
              ? 'Not linked. Press S in the window that the room sees.'
              : blank
                ? 'The room’s screen is blank'
                : 'In sync with the room'}
          </p>
        </div>
        <div className="slide-monitor min-h-0 overflow-auto rounded-lg border bg-paper">{children}</div>
        <Coming talk={talk} />
      </div>
      <div className="flex min-h-0 flex-col gap-4">
        <Timer talk={talk} />
        <section
          key={id}
          aria-label="Notes"
          tabIndex={0}
          className="slide-notes min-h-0 overflow-y-auto border-t pt-4"
        >
          {notes.length > 0 ? draw(notes) : <p className="text-quiet">This slide has no notes.</p>}
        </section>
      </div>
    </div>
  );
}
