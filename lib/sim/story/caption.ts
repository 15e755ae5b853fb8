import { FEATURES, LATEST } from '../../protocol/mcp/revisions';
import { describe } from '../../trace/describe';
import { actorOf } from '../../trace/history';
import { sumOf } from '../../trace/samples';
import type { DemoCode } from '../define-demo';
import type { CaptionContext } from '../steps';
import type { StepFile } from './file';
import { formatMessage } from './message-format';

/** Where the path of a step's `read` can start. Some take their next part as an argument. */
export const READ_ROOTS = {
  /** The JSON of the step's message. */
  body: ({ message }) => message && describe(message).json,
  /** Its HTTP `method`, `url`, `status` and `headers`. */
  head: ({ message }) => (message && 'head' in message ? message.head : undefined),
  /** Its sender and its receiver, each with an `id` and a `name`. */
  from: ({ history, message }) => message && actorOf(history, message.from),
  to: ({ history, message }) => message && actorOf(history, message.to),
  /** The data of the step's mark. */
  data: ({ data }) => data,
  /** A client's meters so far, as in `measure.client.requests`. */
  measure: ({ measure }, parts) => measure(parts.shift() ?? ''),
  /** The sum so far of a figure in the chart's samples, as in `sum.failed`. */
  sum: ({ history, at }, parts) => sumOf(history, parts.shift() ?? '', at),
} satisfies Record<string, (context: CaptionContext, parts: string[]) => unknown>;

/** The names that every caption has, beside the demo's knobs and values. */
export const BUILT_IN_NAMES = ['at', 'revision', ...Object.keys(FEATURES[LATEST])];

function readPath(path: string, context: CaptionContext): unknown {
  const parts = path.split('.');
  const root = READ_ROOTS[parts.shift() as keyof typeof READ_ROOTS](context, parts);
  return parts.reduce<unknown>((inside, key) => (inside as Record<string, unknown> | undefined)?.[key], root);
}

function valueOf(
  name: string,
  { read = {} }: StepFile,
  { values }: DemoCode,
  context: CaptionContext,
): unknown {
  const { knobs, features, revision, at } = context;
  if (read[name]) return readPath(read[name], context);
  if (values[name]) return values[name](context);
  return { ...features, revision, at, ...knobs }[name];
}

/** A value is computed only if the wording that is chosen needs it. */
export function captionOf(step: StepFile, demo: DemoCode, context: CaptionContext): string {
  const values = new Proxy(
    {},
    {
      has: () => true,
      get(_target, name: string) {
        const value = valueOf(name, step, demo, context);
        // ICU prints nothing for these. As words, `select` can choose by them and a test can spot them.
        return value === undefined || value === null || typeof value === 'boolean' ? String(value) : value;
      },
    },
  );
  return formatMessage(step.caption, values);
}
