import type { View } from '@/lib/sim/demo';
import type { Poster } from '@/lib/sim/poster';
import { isStrip } from '@/lib/sim/views';
import { choose } from '@/lib/trace/choose';
import { MARK } from '@/lib/trace/format';

/** The panes that a story can be shown in, by type. Any run has a sequence diagram and an inspector, and one that dispatches SSE events has a stream. */
export function viewChoices({ views, recording }: Poster): Record<string, View[]> {
  const choices: Record<string, View[]> = {};
  // Two runs side by side have no other pane.
  for (const view of recording.compared ? views.filter(({ type }) => type === 'sequence') : views)
    (choices[view.type] ??= []).push(view);
  const reader = recording.trace.entries.find(
    (entry) => entry.type === 'mark' && entry.name === MARK.dispatched,
  );
  if (reader?.type === 'mark' && !recording.compared)
    choices.stream ??= [{ type: 'stream', actor: reader.actor }];
  delete choices.meters;
  delete choices.progress;
  return { sequence: [{ type: 'sequence' }], inspector: [{ type: 'inspector' }], ...choices };
}

/**
 * The views of these types, in that order. The first must be a pane, and not a strip.
 * An unknown type throws an error that lists the choices.
 */
export function viewsOfTypes(poster: Poster, types: string[]): View[] {
  const choices = viewChoices(poster);
  return types.flatMap((type, index) => {
    const strips = poster.views.filter((view) => index > 0 && isStrip(view) && view.type === type);
    return strips.length > 0 ? strips : choose('view', type, choices);
  });
}
