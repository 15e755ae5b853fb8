import { Suspense, type KeyboardEvent, type ReactNode } from 'react';
import { RichText } from '../ui/rich-text';
import { formatMinutes, nameOf, partsOf, type DeckLink } from './deck';
import { Modal } from '../ui/modal';
import { OtherDeck } from './other-deck';
import { StillSlide } from './slide-view';
import { useTalk, type Talk } from './talk';

const SIDEWAYS: Record<string, number> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };
const UPRIGHT: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

function moveFocus(event: KeyboardEvent): void {
  const all = [...event.currentTarget.querySelectorAll<HTMLElement>('[data-goes-to]')];
  const from = all.indexOf(event.target as HTMLElement);
  const [sideways, upright] = [SIDEWAYS[event.key], UPRIGHT[event.key]];
  if (from < 0 || !(sideways || upright)) return;
  event.preventDefault();
  const left = (button?: HTMLElement): number | undefined => button?.getBoundingClientRect().left;
  const ahead = (sideways ?? upright) === 1 ? all.slice(from + 1) : all.slice(0, from).reverse();
  ahead.find((button) => sideways || left(button) === left(all[from]))?.focus();
}

interface OverviewProps {
  talk: Talk;
  /** The other decks and cuts. */
  others: DeckLink[];
  /** The site's own controls. */
  children: ReactNode;
}

export function Overview({ talk, others, children }: OverviewProps): ReactNode {
  const { index: current } = useTalk(talk);
  const { deck } = talk;
  const close = (): void => talk.set({ overlay: undefined });
  return (
    <Modal
      aria-label="Overview"
      onClose={close}
      onKeyDown={moveFocus}
      className="size-full max-h-none max-w-none scroll-pt-28 scroll-pb-6 bg-paper text-ink"
    >
      <div className="sticky top-0 z-10 flex flex-wrap items-center gap-x-5 gap-y-1 border-b bg-paper px-4 py-2.5 text-sm sm:px-7">
        <h2 className="font-serif text-xl font-semibold max-sm:w-full">
          {deck.title}{' '}
          {deck.minutes && (
            <span className="font-normal text-quiet max-sm:block">in {formatMinutes(deck.minutes)}</span>
          )}
        </h2>
        {others.map((other) => (
          <OtherDeck key={other.path} other={other} deck={deck} />
        ))}
        {children}
        <button type="button" className="btn max-sm:absolute max-sm:top-2 max-sm:right-4" onClick={close}>
          Close
        </button>
      </div>
      {partsOf(deck).map(({ title, minutes, slides }) => (
        <section key={slides[0]?.id} className="px-4 pt-5 pb-3 sm:px-7">
          {title && (
            <h3 className="mb-3 text-sm font-semibold">
              {title}{' '}
              {minutes && <span className="ml-2 font-normal text-quiet">{formatMinutes(minutes)}</span>}
            </h3>
          )}
          <ol className="grid gap-x-5 sm:grid-cols-[repeat(auto-fill,minmax(13.5rem,1fr))] sm:gap-y-4">
            {slides.map((slide) => {
              const index = deck.slides.indexOf(slide);
              return (
                <li key={slide.id} className="group relative max-sm:border-t">
                  <div className="slide-thumbnail aspect-video overflow-hidden rounded-md border group-hover:border-quiet group-has-[[aria-current=true]]:border-ink group-has-[[aria-current=true]]:ring-1">
                    <Suspense>
                      <StillSlide slide={slide} />
                    </Suspense>
                  </div>
                  <button
                    type="button"
                    data-goes-to={slide.id}
                    aria-current={index === current || undefined}
                    onClick={() => talk.goTo(index)}
                    className="flex w-full scroll-mt-40 gap-2 py-2.5 text-left text-sm outline-none after:absolute after:-inset-1 after:rounded-lg focus-visible:after:outline-2 focus-visible:after:outline-client aria-[current]:font-semibold sm:pt-1.5 sm:pb-0 sm:text-xs"
                  >
                    <span className="text-quiet tabular-nums max-sm:w-5 max-sm:shrink-0">{index + 1}</span>
                    <span>
                      <RichText text={nameOf(slide)} />
                    </span>
                  </button>
                </li>
              );
            })}
          </ol>
        </section>
      ))}
    </Modal>
  );
}
