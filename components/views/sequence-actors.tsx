import type { CSSProperties, ReactNode } from 'react';
import { shorten } from '@/lib/trace/describe';
import type { Actor } from '@/lib/trace/format';
import { ActorIcon } from '../ui/actor-icon';

const MAX_NAME_CHARS = 32;
/** A longer word, such as a host's name from a log, is broken over lines. */
const MAX_WORD_CHARS = 10;
/** The width of a letter. It allows for the wider fonts that an embed may fall back on. */
const CHAR_EM = 0.55;
/** The room between two names, and the least that it shrinks to before the view scrolls. */
const GUTTER_EM = { usual: 0.75, least: 0.25 };

/**
 * Sets the CSS lengths that the diagram is laid out by. Names shrink from `--most-name` to `--least-name` to fit their
 * columns. If they still do not fit, the rows become wider than the view, which then scrolls sideways.
 */
export function columnsFor(actors: Actor[]): CSSProperties {
  const words = actors.flatMap(({ name }) => shorten(name, MAX_NAME_CHARS).split(' '));
  const longest = Math.min(MAX_WORD_CHARS, Math.max(4, ...words.map(({ length }) => length)));
  const columns = Math.max(2, actors.length);
  const widthEm = (gutter: number): number => Math.ceil(columns * (longest * CHAR_EM + gutter));
  return {
    '--name': `clamp(var(--least-name), (100cqw - var(--times)) / ${widthEm(GUTTER_EM.usual)}, var(--most-name))`,
    '--row': `max(100cqw - var(--times), ${widthEm(GUTTER_EM.least)} * var(--least-name))`,
    // From the end of a row to the nearest lifeline, and between the two outer lifelines.
    '--edge': `min(var(--row) / ${2 * columns}, var(--most-edge))`,
    '--span': 'calc(var(--row) - 2 * var(--edge))',
  } as CSSProperties;
}

/** The heads of the lifelines. Each name wraps within a column of its own, so names cannot overlap. */
export function SequenceActors({ actors }: { actors: Actor[] }): ReactNode {
  return (
    <div className="flex shrink-0 justify-between pt-2.5 pl-(--times) slide-fit:pt-1.5">
      {actors.map((actor) => (
        <div
          key={actor.id}
          data-role={actor.role}
          className="flex w-[calc(2*var(--edge))] flex-col items-center gap-0.5"
        >
          <span className="grid size-7 place-items-center rounded-full border-[1.5px] border-current bg-current/10 @md:size-10 slide-fit:size-8">
            <ActorIcon actor={actor} className="size-[55%]" />
          </span>
          <span
            data-label
            title={actor.name}
            className="max-w-full text-center leading-[1.2] font-semibold tracking-tight [overflow-wrap:anywhere]"
          >
            {shorten(actor.name, MAX_NAME_CHARS)}
          </span>
          <span className="w-0.5 grow bg-line" />
        </div>
      ))}
    </div>
  );
}
