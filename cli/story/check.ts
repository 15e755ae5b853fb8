import { idOf } from '@/lib/sim/server-story/read';
import type { ServerStep, ServerStory } from '@/lib/sim/server-story/schema';
import { count } from '@/lib/trace/describe';
import type { Trace } from '@/lib/trace/format';
import type { TraceStory } from '@/lib/trace/trace-file';
import { compareMessages, type Difference } from './compare';
import { packetsOf } from './figure';

const MAX_LISTED = 20;

/** The packets that `--check` compares, which a story's file lists under `answers`. */
export interface Answers {
  /** The reply to the handshake or to `server/discover`. */
  opening?: number;
  /** For each step, its id and the packets that it waited for. */
  steps: { id: string; messages: number[] }[];
}

export interface Answered {
  trace: Trace;
  answers: Answers;
}

/** A file that `--check` compares with. One from “Save as story” has no `answers`. */
export interface Saved {
  trace: Trace;
  story: TraceStory;
  answers?: Answers;
}

/** Without a list of answers, only the messages that have the same captions can be paired. */
function captionedAnswers({ story: { steps } }: Saved, story: ServerStory): Answers {
  const unused = [...steps];
  return {
    steps: story.steps.flatMap((step, index) => {
      const place = unused.findIndex(({ caption }) => caption.trim() === step.caption?.trim());
      const message = place < 0 ? undefined : unused.splice(place, 1)[0]?.message;
      return message === undefined ? [] : { id: idOf(step, index), messages: [message] };
    }),
  };
}

function linesOf(heading: string, found: Difference[]): string[] {
  if (found.length === 0) return [];
  return [
    heading,
    ...found
      .slice(0, MAX_LISTED)
      .flatMap(({ path, before, after }) => [
        `  ${path.join('.')}`,
        ...(before === undefined ? [] : [`    - ${before}`]),
        ...(after === undefined ? [] : [`    + ${after}`]),
      ]),
    ...(found.length > MAX_LISTED ? [`  and ${count(found.length - MAX_LISTED, 'more difference')}`] : []),
    '',
  ];
}

function labelOf({ send }: ServerStep): string {
  const subject = send && (send.path ?? (send.params as { name?: unknown } | undefined)?.name);
  return send ? ` (${send.method}${typeof subject === 'string' ? ` ${subject}` : ''})` : '';
}

/** How the server's answers differ from the saved ones, as lines to print. There are none if nothing has changed. */
export function changesSince(
  saved: Saved,
  now: Answered,
  story: ServerStory,
  placeOf: (step: number) => string,
): string[] {
  const [old, fresh] = [packetsOf(saved.trace), packetsOf(now.trace)];
  const compare = (
    before: (number | undefined)[],
    after: (number | undefined)[],
    vary: string[] = [],
  ): Difference[] =>
    Array.from({ length: Math.max(before.length, after.length) }, (_, index) => {
      const [left, right] = [old.get(before[index] ?? 0), fresh.get(after[index] ?? 0)];
      if (left && right) return compareMessages(left, right, [...(story.vary ?? []), ...vary]);
      return left || right ? [{ path: ['the whole message'], [left ? 'before' : 'after']: 'present' }] : [];
    }).flat();
  const ids = story.steps.map(idOf);
  const answers = saved.answers ?? captionedAnswers(saved, story);
  return [
    ...(saved.answers
      ? linesOf('When the client connects:', compare([answers.opening], [now.answers.opening]))
      : []),
    ...now.answers.steps.flatMap(({ id, messages }, index) => {
      const step = story.steps[index] as ServerStep;
      const heading = `${placeOf(index)}: Step ${index + 1}${labelOf(step)}`;
      const before = answers.steps.find((other) => other.id === id);
      if (!before) return saved.answers || step.caption ? [`${heading} is not in the saved file.`, ''] : [];
      return linesOf(
        `${heading}:`,
        compare(before.messages, saved.answers ? messages : messages.slice(-1), step.vary),
      );
    }),
    ...answers.steps.flatMap(({ id }) =>
      ids.includes(id) ? [] : [`The saved step "${id}" is no longer in the story.`, ''],
    ),
  ];
}
