import { useMemo, type ReactNode } from 'react';
import { RichText } from '../../ui/rich-text';
import type { Playback } from '../playback/playback';
import { usePlayback } from '../playback/use-playback';

const AT_LIMIT = 'This run has reached its maximum length. Reset the demo to carry on.';
/** With more steps than this, the position is given in words. */
const MAX_DOTS = 12;
/** A shorter caption can wrap onto more lines, so one spacer isn't enough. Their words are drawn by CSS, so a search of the page doesn't find them. */
const MAX_SPACERS = 6;

/** The step's words, under dots that show how far the story has come. `children` stand beside the dots. */
export function Caption({ playback, children }: { playback: Playback; children: ReactNode }): ReactNode {
  const { steps, ending, endMs, excerpt, rolling } = usePlayback(playback, (state) => state.recording);
  const { question, recording: story } = usePlayback(playback, (state) => state.poster);
  const playing = usePlayback(playback, (state) => state.playing && !state.target);
  const passed = usePlayback(playback, () => playback.stepsPassed);
  const atLimit = usePlayback(playback, ({ cursorMs }) => ending === 'limit' && cursorMs >= endMs);
  const dotted = steps.length <= MAX_DOTS && !excerpt && !playback.endless;
  const total = playback.endless ? '' : ` of ${excerpt?.stepCount ?? steps.length}`;
  const position = passed > 0 && !rolling ? `Step ${passed + (excerpt?.stepsBefore ?? 0)}${total} ` : '';
  // The longest captions hold the room open, so that the buttons stay where they are from step to step.
  const spacers = useMemo(
    () =>
      story.steps
        .map(({ caption }) => caption)
        .sort((a, b) => b.length - a.length)
        .slice(0, MAX_SPACERS)
        .map((caption, index) => (
          <p
            key={index}
            aria-hidden
            className="invisible [grid-area:1/1] **:after:content-[attr(data-words)]"
          >
            <RichText text={caption} draw={(words) => <span data-words={words} />} />
          </p>
        )),
    [story],
  );
  return (
    <div className="min-w-0 grow">
      <div
        data-slide-chrome
        className="flex min-h-6 items-center gap-x-3 text-ui whitespace-nowrap @xl:gap-x-4 slide-fit:fixed slide-fit:bottom-1.5 slide-fit:left-54 slide-fit:text-[12px] slide-fit:*:font-medium slide-fit:*:text-quiet"
      >
        {/* A slide may skip steps, so it does not count them. */}
        <span
          aria-hidden
          className="flex min-w-0 items-center gap-1 overflow-hidden text-quiet empty:hidden slide:hidden"
        >
          {dotted
            ? steps.map(({ id }, index) => (
                <span
                  key={id}
                  className={`h-1.5 rounded-full motion-safe:transition-[width] ${index === passed - 1 ? 'w-5' : 'w-1.5'} ${index < passed ? 'bg-ink' : 'bg-quiet/30'}`}
                />
              ))
            : position}
        </span>
        {children}
      </div>
      <div className="grid min-h-12 max-w-3xl font-serif text-base/6 [overflow-wrap:anywhere] @2xl:text-prose/6.5 slide-fit:max-w-none slide-fit:items-center slide-fit:min-h-13 slide-fit:text-[21px]/6.5 text-pretty slide-fit:[&_code]:inline-block [&_code]:leading-none">
        <p data-caption aria-live={playing ? 'off' : 'polite'} className="[grid-area:1/1]">
          {position && <span className="sr-only slide:hidden">{position}</span>}
          <RichText text={atLimit ? AT_LIMIT : (steps[passed - 1]?.caption ?? question)} />
        </p>
        {spacers}
      </div>
    </div>
  );
}
