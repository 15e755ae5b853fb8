import type { Slide } from './deck';

/** A place in a deck. */
export interface Address {
  index: number;
  stepMs?: number;
  /** What was wrong with it. The place is then the nearest that makes sense. */
  problem?: string;
}

function unknown(what: string, name: string, choices: string[]): string {
  const advice = choices.length > 0 ? `Choose from: ${choices.join(', ')}.` : 'This slide has no steps.';
  return `There is no ${what} ${JSON.stringify(name.slice(0, 60))} here. ${advice}`;
}

/** Reads `#slide` or `#slide/step`. A slide is named by its id or its number. */
export function readAddress(hash: string, slides: Slide[], current: number): Address {
  const [name, step] = hash.replace(/^#/, '').split('/');
  if (!name) return { index: 0 };
  const ids = slides.map(({ id }) => id);
  const index = /^\d+$/.test(name) ? Number(name) - 1 : ids.indexOf(name);
  const slide = slides[index];
  if (!slide) return { index: current, problem: unknown('slide', name, ids) };
  if (!step) return { index };
  const steps = slide.demo?.poster.recording.steps ?? [];
  const found = steps.find(({ id }) => encodeURIComponent(id) === step);
  if (found) return { index, stepMs: found.at };
  return {
    index,
    problem: unknown(
      'step',
      step,
      steps.map(({ id }) => id),
    ),
  };
}

export function writeAddress({ id }: Slide, step: string | undefined): string {
  return step ? `#${id}/${encodeURIComponent(step)}` : `#${id}`;
}
