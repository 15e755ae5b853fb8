import type { Revision } from '../../protocol/mcp/revisions';
import { keyStepOf } from '../../sim/captioned';
import { messageSentence } from '../../sim/sentences';
import { describe, shorten } from '../../trace/describe';
import type { Actor, Role } from '../../trace/format';
import { actorOf, countUpTo, readHistory, type History, type Message } from '../../trace/history';
import { meaningOf } from '../../trace/meaning';
import { fieldsOf } from '../../trace/meaning/words';
import { MAX_STORY_STEPS } from '../../trace/read';
import type { CaptionedStep, TraceFile, TraceStory } from '../../trace/trace-file';
import { Redactor } from '../redact/redactor';
import type { Redaction } from '../redact/stand-ins';
import { digest, draftOf, keyOf, MAX_MESSAGES_BETWEEN, type StoryDraft } from './draft';
import { excerptOf, withContext } from './excerpt';
import { offersElicitation, toStoryYaml, type StoryYaml } from './story-yaml';

const PAGE_ROWS = 50;
const MAX_LISTED = 200;
const MAX_FIELDS = 40;
/** The first packets tell one log from another, and stay the same as it grows. */
const NAMING_ENTRIES = 8;
/** Two steps at one moment are moved this far apart. */
const TICK_MS = 1e-6;

/** A message as the editor lists it. */
export interface MessageChoice {
  key: string;
  role: Role;
  from: string;
  meaning: string;
  label: string;
}

export interface ChoicePage {
  /** The index of its first row, among `total`. */
  first: number;
  total: number;
  rows: MessageChoice[];
}

export interface StoryOptions {
  /** Turns the redactor off. */
  keepSecrets?: boolean;
  /** Further words to take out. */
  also?: string[];
  /** Keeps every message from the first step to the last. */
  keepBetween?: boolean;
}

export interface MadeStory {
  /** The picked messages that the trace has, in order, each with the fields that its step could name. */
  picked: (MessageChoice & { fields: string[] })[];
  /** Those in `file`, under their first names. */
  actors: Actor[];
  /** How many messages there are from the first step to the last. */
  spanned: number;
  file: Required<Pick<TraceFile, 'trace' | 'story'>>;
  yaml: StoryYaml;
  /** The first of `redactionCount`. */
  redactions: Redaction[];
  redactionCount: number;
}

function fieldsIn(message: Message): string[] {
  const { params, result, error, ...rest } = fieldsOf(describe(message).json);
  const keys = Object.keys(fieldsOf(params ?? result ?? error ?? rest));
  return [...keys, ...Object.keys('head' in message ? message.head.headers : {})].slice(0, MAX_FIELDS);
}

/**
 * Makes a captioned trace, and a story file, from the messages that a user picks. It reads the trace only when it is
 * asked something, and answers in plain data, so it can live in a worker. For a trace that has grown, make a new one.
 */
export class StoryMaker {
  #read: History | undefined;
  #elicits: boolean | undefined;
  #found: { search: string; messages: Message[] } | undefined;
  #redactor: { words: string; redactor: Redactor } | undefined;

  constructor(
    private readonly source: TraceFile,
    private readonly revision?: Revision,
  ) {}

  /** A name to keep this trace's draft under, and the draft to start from. */
  opening(): { name: string; draft: StoryDraft } {
    const { trace, story } = this.source;
    const start = trace.entries
      .slice(0, NAMING_ENTRIES)
      .map((entry) => (entry.type === 'sent' ? `${entry.at} ${keyOf(entry)}` : ''));
    return { name: digest(JSON.stringify([start, story])), draft: draftOf(this.source) };
  }

  /** A page of the messages whose text or URL holds `search`, in any case. */
  list(search: string, page: number): ChoicePage {
    const wanted = search.trim().toLowerCase();
    if (this.#found?.search !== wanted) {
      const holds = (message: Message): boolean =>
        `${message.part === 'request' ? message.head.url : ''} ${message.text}`
          .toLowerCase()
          .includes(wanted);
      const { messages } = this.#history;
      this.#found = { search: wanted, messages: wanted ? messages.filter(holds) : messages };
    }
    const { messages } = this.#found;
    const first = PAGE_ROWS * Math.max(0, Math.min(page, Math.ceil(messages.length / PAGE_ROWS) - 1));
    const rows = messages.slice(first, first + PAGE_ROWS).map((message) => this.#choiceOf(message));
    return { first, total: messages.length, rows };
  }

  make(draft: StoryDraft, { keepSecrets, also = [], keepBetween }: StoryOptions = {}): MadeStory {
    const picked = this.#pickedIn(draft);
    const between = this.#between(picked);
    const kept = keepBetween && between.length <= MAX_MESSAGES_BETWEEN ? between : picked;
    const excerpt = excerptOf(this.source.trace, withContext(this.#history, kept));
    const actors = excerpt.actors.map((actor) => ({
      ...actor,
      name: (Object.hasOwn(draft.names, actor.id) && draft.names[actor.id]?.trim()) || actor.name,
    }));
    const redactor = keepSecrets ? undefined : this.#redactorFor(also);
    const trace = redactor?.excerpt({ ...excerpt, actors }) ?? { ...excerpt, actors };
    const clean = (text: string): string => redactor?.withoutSearch(text.trim()) ?? text.trim();

    const steps: CaptionedStep[] = [];
    for (const message of picked) {
      const { caption = '', field = '' } = draft.steps[keyOf(message)] ?? {};
      steps.push({
        id: `step-${steps.length + 1}`,
        at: Math.max(arrivalOf(message), (steps.at(-1)?.at ?? -1) + TICK_MS),
        caption: clean(caption),
        message: message.id,
        field: clean(field) || undefined,
      });
    }
    const keyStep = this.source.story && keyStepOf(this.source.story);
    const story: TraceStory = {
      title: clean(draft.title) || 'Untitled story',
      question: clean(draft.question) || undefined,
      still: steps.find(({ message }) => message === keyStep?.message)?.id,
      steps,
    };
    // A step that has no words yet says what its message is.
    const shown = readHistory(trace);
    for (const step of steps)
      step.caption ||= messageSentence(
        shown,
        shown.messages.find(({ id }) => id === step.message) as Message,
      );
    const redactions = redactor?.redactions ?? [];
    return {
      picked: picked.map((message) => ({ ...this.#choiceOf(message), fields: fieldsIn(message) })),
      actors: excerpt.actors,
      spanned: between.length,
      file: { trace, story },
      yaml: toStoryYaml(trace, story, {
        revision: this.revision,
        elicitation: (this.#elicits ??= offersElicitation(this.#history)),
      }),
      redactions: redactions
        .slice(0, MAX_LISTED)
        .map((found) => ({ ...found, before: shorten(found.before) })),
      redactionCount: redactions.length,
    };
  }

  get #history(): History {
    return (this.#read ??= readHistory(this.source.trace));
  }

  #pickedIn({ steps }: StoryDraft): Message[] {
    const ids = new Set(Object.keys(steps).map((key) => parseInt(key)));
    return this.#history.messages
      .filter((message) => ids.has(message.id) && steps[keyOf(message)]?.picked)
      .sort((a, b) => arrivalOf(a) - arrivalOf(b))
      .slice(0, MAX_STORY_STEPS);
  }

  #between(picked: Message[]): Message[] {
    const { messages } = this.#history;
    const places = picked.map((message) => countUpTo(messages, message.order, ({ order }) => order));
    return picked.length === 0 ? [] : messages.slice(Math.min(...places) - 1, Math.max(...places));
  }

  #choiceOf(message: Message): MessageChoice {
    const { name, role } = actorOf(this.#history, message.from);
    return {
      key: keyOf(message),
      role,
      from: name,
      meaning: meaningOf(this.#history, message),
      label: describe(message).label,
    };
  }

  /** One redactor serves every edit, since it remembers what it has learnt from the whole trace. */
  #redactorFor(also: string[]): Redactor {
    const words = JSON.stringify(also);
    if (this.#redactor?.words !== words)
      this.#redactor = { words, redactor: new Redactor(this.source.trace, also) };
    return this.#redactor.redactor;
  }
}

function arrivalOf({ at, endAt }: Message): number {
  return Number.isFinite(endAt) ? endAt : at;
}
