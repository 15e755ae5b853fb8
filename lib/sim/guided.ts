import { MARK } from '../trace/format';
import type { Poster } from './poster';
import { isScreen, isStrip } from './views';

/** A poster as a guided figure opens it: on its first step, with the inspector closed until it is asked for. */
export function guide<Shown extends Poster>(poster: Shown): Shown {
  if (poster.uncaptioned) return poster;
  const views = poster.views.filter(({ type }, index) => index === 0 || type !== 'inspector');
  // Beside a screen there is room for one picture.
  const extra = views.some(isScreen)
    ? views.filter((view) => !isScreen(view) && !isStrip(view)).slice(1)
    : [];
  return {
    ...poster,
    // A puzzle opens on the whole of its broken run, which is the evidence.
    stillMs: poster.puzzle ? poster.stillMs : (poster.recording.steps[0]?.at ?? poster.stillMs),
    views: views.filter((view) => !extra.includes(view)),
  };
}

/** Whether a guided figure has anything to act on before More is pressed. */
export function offersActions({ demo, views, puzzle, recording }: Poster): boolean {
  return (
    puzzle !== undefined ||
    Boolean(demo?.featured.length) ||
    recording.trace.entries.some(
      (entry) => entry.type === 'mark' && entry.name === MARK.state && entry.data?.dialog,
    ) ||
    views.some((view) => 'ask' in view || 'button' in view)
  );
}
