'use client';

import { Play, Unplug } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import type { Playback } from '@/components/player/playback/playback';
import { prefersReducedMotion } from '@/components/ui/motion';
import type { DemoPoster } from '@/lib/sim/poster';
import { preloadOnIntent } from './preload-on-intent';

/** The playback of each figure on the page, by its element. */
export const figures = new WeakMap<Element, Playback>();

export interface TryButtonProps {
  /** Another run, to show in place of the figure's own. */
  poster?: DemoPoster;
  action?: string;
  value?: string;
  /** The id of the step at which to do the action. Without one, the action follows the story's end. */
  from?: string;
  /** It breaks something. */
  fault?: boolean;
  children: ReactNode;
}

function figureAbove(button: Element): Element | undefined {
  return [...document.querySelectorAll('.figure')].findLast(
    (figure) =>
      figure.compareDocumentPosition(button) & Node.DOCUMENT_POSITION_FOLLOWING &&
      (figure.closest('details')?.contains(button) ?? true),
  );
}

function preloadFigureAbove(button: HTMLButtonElement): () => void {
  return preloadOnIntent(button, () => {
    const figure = figureAbove(button);
    if (figure) void figures.get(figure)?.preload();
  });
}

/** A button in the prose that works the figure above it. It starts afresh, so it always shows what the prose says. */
export function TryButton({ poster, action, value, from, fault, children }: TryButtonProps): ReactNode {
  async function press({ currentTarget }: MouseEvent): Promise<void> {
    const figure = figureAbove(currentTarget);
    const playback = figure && figures.get(figure);
    if (!playback) return;
    figure.scrollIntoView({ block: 'nearest', behavior: prefersReducedMotion() ? 'instant' : 'smooth' });
    await playback.reset(poster ?? playback.source.poster);
    if (!action) return playback.play();
    playback.seek(playback.getState().recording.steps.find(({ id }) => id === from)?.at ?? Infinity);
    await playback.act(action, value);
  }
  const Icon = fault ? Unplug : Play;
  return (
    <button
      ref={action ? preloadFigureAbove : undefined}
      type="button"
      data-tone={fault ? 'fault' : undefined}
      className="btn h-auto min-h-7 max-w-full rounded-lg px-2.5 text-left align-[1px] whitespace-normal [&_code]:font-mono"
      onClick={press}
    >
      <Icon aria-hidden className="size-3.5 shrink-0" />
      <span>{children}</span>
    </button>
  );
}
