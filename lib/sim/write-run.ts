import { WRITERS } from '../trace/export/formats';
import type { Poster } from './poster';
import { comparisonOf, type Recording } from './recording';

/** Exports a demo's run. Only the animation has captions, so that the other formats stay a plain record of the run. */
export function writeRun(
  format: keyof typeof WRITERS,
  recording: Recording,
  { title, subtitle, notes, sides }: Pick<Poster, 'title' | 'subtitle' | 'notes' | 'sides'>,
): string {
  const { trace, steps } = recording;
  const story = { title: subtitle ? `${title}: ${subtitle}` : title, steps };
  const comparison = comparisonOf(recording, sides);
  return WRITERS[format]({ trace, notes, comparison, story: format === 'animated-svg' ? story : undefined });
}
