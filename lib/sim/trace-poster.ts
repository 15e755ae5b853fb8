import { count } from '../trace/describe';
import type { Trace } from '../trace/format';
import { readHistory } from '../trace/history';
import type { Poster } from './poster';
import { narrate } from './steps';

/** A trace with no demo behind it, which its empty id shows. Each arrival is a step, and it opens at its end. */
export function posterOfTrace(trace: Trace, title: string): Poster {
  const history = readHistory(trace);
  const endMs = trace.entries.at(-1)?.at ?? 0;
  return {
    face: {
      id: '',
      version: 0,
      title,
      summary: '',
      lesson: '',
      revisions: [],
      knobs: {},
      actions: {},
      views: [{ type: 'sequence' }, { type: 'inspector' }],
    },
    comparable: false,
    title: '',
    question: `A recording of ${count(history.messages.length, 'message')}.`,
    recording: {
      run: { demo: '', version: 0, story: '', seed: 0, knobs: {}, inputs: [] },
      trace,
      steps: narrate(history, {}, [], 0),
      endMs,
      ending: 'done',
    },
    stillMs: endMs,
  };
}
