import { Play } from 'lucide-react';
import type { ComponentProps } from 'react';
import { toStillHtml } from './still-html';
import { TitledPlayer } from './titled-player';

/** The player's own markup, so nothing moves when it starts. With `controls="none"`, one Play button covers it. */
export function drawStill(
  props: Pick<ComponentProps<typeof TitledPlayer>, 'playback' | 'tools'>,
): Promise<string> {
  return toStillHtml(
    <div className="relative">
      <TitledPlayer {...props} guided />
      <button
        type="button"
        aria-label="Play"
        className="absolute inset-0 hidden place-content-center rounded-xl -outline-offset-2 in-data-[controls=none]:grid"
      >
        <span data-tone="primary" className="btn pr-4 in-aria-busy:opacity-60">
          <Play aria-hidden className="size-4" />
          Play this demo
        </span>
      </button>
    </div>,
  );
}
