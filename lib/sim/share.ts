import { compileSchema } from '../protocol/schema';
import type { Demo } from './demo';
import { DAMAGED_LINK, packLink, unpackLink } from './link-code';
import { MAX_RACE_MS, planRun, type Run } from './run';

/** A run and the moment at which to open it. */
export interface Shared {
  run: Run;
  cursorMs: number;
}

const MAX_JSON_BYTES = 4_000_000;

const text = { type: 'string' };
const checkShape = compileSchema({
  type: 'object',
  required: ['run', 'cursorMs'],
  properties: {
    cursorMs: { type: 'number', minimum: 0, maximum: MAX_RACE_MS },
    run: {
      type: 'object',
      required: ['demo', 'version', 'story', 'seed', 'knobs', 'inputs'],
      properties: {
        demo: text,
        story: text,
        revision: text,
        compare: text,
        fix: text,
        version: { type: 'integer' },
        knobs: { type: 'object', additionalProperties: { type: ['string', 'number'] } },
        inputs: {
          type: 'array',
          items: {
            type: 'object',
            required: ['at', 'action'],
            properties: { action: text, value: text, via: { type: 'array', items: text } },
          },
        },
      },
    },
  },
});

export async function encodeShared(shared: Shared): Promise<string> {
  const code = await packLink(shared, MAX_JSON_BYTES);
  if (!code) throw new Error('This run holds too much text to fit in a link. Export it as a file instead.');
  return code;
}

/** Throws a message for people if the link cannot be opened. `changed` is set if it is from another version of the demo. */
export async function decodeShared(link: string, demo: Demo): Promise<Shared & { changed: boolean }> {
  const shared = await unpackLink(link, MAX_JSON_BYTES);
  if (checkShape(shared)) throw new Error(DAMAGED_LINK);
  const { run, cursorMs } = shared as Shared;
  if (run.demo !== demo.id) throw new Error('This link is for another demo.');
  try {
    return { run: planRun(demo, run), cursorMs, changed: run.version !== demo.version };
  } catch (error) {
    throw new Error(`This link does not fit the demo. ${(error as Error).message}`, { cause: error });
  }
}
