import * as z from 'zod';
import { FEATURES, LATEST, REVISIONS } from '../../protocol/mcp/revisions';
import type { Selector } from '../../trace/select';

// The shape of a story's file. Pages never load this: the build checks the files, and pages get plain data.

const oneOrMore = <T extends z.ZodType>(item: T): z.ZodUnion<[T, z.ZodArray<T>]> =>
  z.union([item, z.array(item).min(1)]);
const text = z.string();
const texts = oneOrMore(text);
const yes = z.literal(true);
const ms = z.int().nonnegative();
const revision = z.enum(REVISIONS);
const knobs = z.record(text, z.union([text, z.number()]));
const markData = z.record(text, z.union([text, z.number(), z.boolean()]));
const inner: z.ZodType<Selector> = z.lazy(() => selector);

const SELECTOR = {
  from: texts,
  to: texts,
  method: texts,
  name: texts,
  replyTo: z.union([text, z.array(text), inner]),
  outcome: oneOrMore(z.enum(['result', 'error', 'tool-error', 'input-required'])),
  batch: yes,
  json: z.record(text, z.unknown()),
  http: texts,
  url: text,
  status: oneOrMore(z.int()),
  header: text,
  responseTo: inner,
  event: text,
  signal: texts,
  call: texts,
  part: oneOrMore(z.enum(['request', 'response', 'chunk', 'close', 'data', 'signal', 'call', 'return'])),
  stream: oneOrMore(z.enum(['stdin', 'stdout', 'stderr', 'websocket', 'postMessage', 'logged'])),
  text,
  anyOf: z.array(inner),
  not: inner,
} satisfies Record<keyof Selector, z.ZodType>;

export const selector = z.strictObject(SELECTOR).partial();

const find = z.union([
  selector.extend({ inFlight: yes.optional() }),
  z.strictObject({
    mark: text,
    actor: text.optional(),
    data: markData.optional(),
    notBeforeMs: ms.optional(),
  }),
  z.strictObject({ end: z.union([yes, selector]) }),
  z.strictObject({ moment: text, with: z.union([text, z.number()]).optional() }),
]);

/** A step in `steps.yaml`, whose key is its id unless it says otherwise. */
export const SHARED_STEP = z.strictObject({
  id: text.optional(),
  find: oneOrMore(find),
  caption: text,
  read: z.record(text, text).optional(),
  only: z
    .partialRecord(z.enum(Object.keys(FEATURES[LATEST])), oneOrMore(z.union([text, z.boolean()])))
    .optional(),
  anyOrder: yes.optional(),
  field: text.optional(),
  inspect: z.boolean().optional(),
});

const step = z.union([SHARED_STEP.extend({ id: text }), SHARED_STEP.partial().extend({ use: text })]);

const input = z.strictObject({
  at: oneOrMore(ms),
  action: text,
  value: z
    .union([
      text,
      z.strictObject({
        action: z.enum(['accept', 'decline', 'cancel']),
        content: z.record(text, z.unknown()).optional(),
      }),
    ])
    .optional(),
  example: text.optional(),
});

export const STORY = z.strictObject({
  /** Its place among the demo's stories. The first is the default, and those without a number come last. */
  order: z.number().optional(),
  title: text,
  question: text,
  script: z.array(input),
  steps: z.array(step).min(1),
  still: text,
  controls: z.array(text).max(4, 'A figure features at most 4 controls. List the others under "more".'),
  more: z.array(text).optional(),
  untilMs: ms.optional(),
  endless: yes.optional(),
  knobs: knobs.optional(),
  revisions: z.array(revision).min(1).optional(),
  revision: revision.optional(),
  compare: revision.optional(),
  twin: knobs.optional(),
  puzzle: z
    .strictObject({
      fixes: z.record(text, z.strictObject({ label: text, with: markData, whyNot: text.optional() })),
      cause: text,
    })
    .optional(),
  malformed: selector.optional(),
  views: z
    .array(z.union([text, z.strictObject({ type: z.literal('sequence'), actors: z.array(text) })]))
    .optional(),
  check: z.strictObject({ question: text, options: z.array(text).min(2), answer: text }).optional(),
});
