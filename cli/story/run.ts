import type { AddStill } from '@/components/player/share/with-still';
import { Redactor } from '@/lib/diagnose/redact/redactor';
import type { ServerDescription } from '@/lib/protocol/mcp/client/link';
import { idOf } from '@/lib/sim/server-story/read';
import type { ServerStep, ServerStory } from '@/lib/sim/server-story/schema';
import { count } from '@/lib/trace/describe';
import { wireText } from '@/lib/trace/http-text';
import { writeStoryFile, type TraceStory } from '@/lib/trace/trace-file';
import type { Failure } from '../connect/cause';
import { sentenceOf, stderrTail } from '../connect/failure-text';
import { givenValues, type Target } from '../connect/target';
import { printableLines } from '../terminal/printable';
import type { Outcome } from '../terminal/report';
import type { Caller } from './caller';
import { changesSince, type Answered, type Saved } from './check';
import { captionsOf, openingOf, packetsOf, trim, withNames } from './figure';
import { keepAside, replaceFile } from './files';
import type { Player } from './player';
import type { Recording } from './recording';
import { redact, type Redacted } from './redact';

interface Setting {
  story: ServerStory;
  target: Target;
  out: string;
  placeOf(step: number): string;
  recording: Recording;
  player: Player;
}

type Figure = Redacted & Answered & { captions: TraceStory };

const NO_CAPTIONS = 'The figure stops only at steps that have a "caption", and this story has none.';

function takenOutLine(counts: Map<string, number>): string {
  const list = Array.from(counts, ([kind, times]) => `${kind} (${times})`).join(', ');
  return `${list ? `Taken out: ${list}.` : 'Nothing was taken out.'} A secret can be missed, so read the file before you publish it.`;
}

/** What the command does with a story that has been played. */
export class Run {
  constructor(private readonly setting: Setting) {}

  async write(addStill: AddStill, server: ServerDescription | undefined): Promise<Outcome> {
    const { out } = this.setting;
    const { trace, captions, answers, takenOut } = this.#figure(server);
    const text = writeStoryFile(trace, captions, { answers });
    try {
      replaceFile(out, await addStill(text));
    } catch (cause) {
      throw new Error(`${(cause as Error).message}\n${keepAside(out, text)}`, { cause });
    }
    const size = `${count(captions.steps.length, 'step')} and ${count(packetsOf(trace).size, 'message')}`;
    const lines = [
      `Wrote ${out}: “${captions.title}”, with ${size}.`,
      takenOutLine(takenOut()),
      ...(captions.steps.length === 0 ? [NO_CAPTIONS] : []),
      ...this.#missingFields(),
    ];
    return { code: 0, output: printableLines(lines) };
  }

  check(saved: Saved, server: ServerDescription | undefined): Outcome {
    const { story, out, placeOf } = this.setting;
    const figure = this.#figure(server);
    const changes = changesSince(saved, figure, story, placeOf);
    const lines =
      changes.length === 0
        ? [`The server still answers as ${out} shows.`]
        : [
            `The server no longer answers as ${out} shows (- saved, + now).`,
            '',
            ...changes,
            'If the change is right, check the captions and run the command again without --check.',
            'If a field differs on every run, list its name under "vary" in the story.',
          ];
    return { code: Number(changes.length > 0), output: printableLines(lines) };
  }

  fail(failure: Failure, caller: Caller, saved: Saved | undefined): Outcome {
    const { story, target, out, placeOf, recording, player } = this.setting;
    const { trace } = recording;
    // Local paths stay, because the author needs them to find the problem.
    const redactor = new Redactor(trace, 'url' in target ? givenValues(target) : []);
    const hide = (text: string): string => redactor.text(text);
    const index = player.ends.length;
    const step = caller.failure ? 'Could not connect.' : `${placeOf(index)}: Step ${index + 1} failed.`;
    const stderr = stderrTail(trace, hide);
    const earlier =
      saved && index > 0 ? changesSince(saved, this.#figure(caller.server), story, placeOf) : [];
    process.stderr.write(
      printableLines([
        ...earlier,
        sentenceOf({ ...failure, step }, hide),
        ...(caller.failure && story.revision
          ? [
              `The story asks for revision ${story.revision}. If the server does not have it, remove "revision".`,
            ]
          : []),
        ...(stderr.length > 0
          ? ['', 'The server’s stderr ends:', ...stderr.map((line) => `  | ${line}`), '']
          : []),
        `${out} was not changed.`,
        ...this.keep(caller.server),
      ]),
    );
    const reached = caller.server ?? recording.select({ from: 'server', not: { part: 'signal' } })[0];
    return { code: caller.failure || !reached ? 2 : 1, output: '' };
  }

  /** Saves all that was recorded, with the steps that were played. Returns the lines that say where. */
  keep(server?: ServerDescription): string[] {
    const { story, target, out, recording, player } = this.setting;
    if (recording.lastId === 0) return [];
    const redacted = redact(withNames(recording.trace, story, server), target);
    return [keepAside(out, writeStoryFile(redacted.trace, captionsOf(story, player.ends, redacted)))];
  }

  #figure(server: ServerDescription | undefined): Figure {
    const { story, target, recording, player } = this.setting;
    const { ends } = player;
    const opening = openingOf(recording, server);
    const redacted = redact(withNames(trim(recording, opening, ends), story, server), target);
    const steps = ends.map((end, index) => {
      const step = story.steps[index] as ServerStep;
      const { wait, count: wanted } = step;
      const waitedFor =
        typeof wait === 'object' ? recording.select(wait, ends[index - 1]?.id).slice(0, wanted ?? 1) : [end];
      return { id: idOf(step, index), messages: waitedFor.map(({ id }) => id) };
    });
    return {
      ...redacted,
      captions: captionsOf(story, ends, redacted),
      answers: { opening: opening?.id, steps },
    };
  }

  #missingFields(): string[] {
    const { story, placeOf, player } = this.setting;
    return player.ends.flatMap((end, index) => {
      const field = story.steps[index]?.field;
      return field && !wireText(end).toLowerCase().includes(field.toLowerCase())
        ? `${placeOf(index)}: The step’s message has no field "${field}", so the inspector cannot point at it.`
        : [];
    });
  }
}
