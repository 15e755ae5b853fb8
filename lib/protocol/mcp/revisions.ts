import type { Dialect } from '../jsonrpc/dialect';

export type Era = 'legacy' | 'modern';

export interface Features {
  /** Which folder speaks it. The legacy era opens with a handshake; in the modern one each request stands alone. */
  era: Era;
  dialect: Dialect;
  /** Its HTTP transport: HTTP+SSE, Streamable HTTP with sessions, or Streamable HTTP without. */
  http: 'sse' | 'sessions' | 'stateless';
  versionHeader: boolean;
  /** Whether a stream opens with an id and no data, so that it can be resumed from its very start. */
  primesStreams: boolean;
  /** Audio, tool annotations, a progress `message` and the `completions` capability came together. */
  richContent: boolean;
  /** What `structuredContent` may be. Output schemas, resource links and titles came with it. */
  structuredOutput: 'none' | 'object' | 'any';
  elicitation: 'none' | 'form' | 'form and url';
  /** How arguments that do not fit a tool's schema are refused: by a JSON-RPC error, or a result with `isError`. */
  badArguments: 'error' | 'result';
  resourceNotFound: number;
  deprecated: readonly ('roots' | 'sampling' | 'logging')[];
  authorization: boolean;
  /** The first revision says nothing of batches: it neither has them nor forbids them. */
  forbidsBatches: boolean;
  /** How firmly each side is told to use only the capabilities that were declared. */
  keepsToCapabilities: 'should' | 'must';
  /** Whether it says how long a tool's name should be, and of which characters. */
  limitsToolNames: boolean;
  tasks: 'none' | 'core' | 'extension';
}

const FIRST: Features = {
  era: 'legacy',
  dialect: { batches: false, strict: true, unreadableId: 'null' },
  http: 'sse',
  versionHeader: false,
  primesStreams: false,
  richContent: false,
  structuredOutput: 'none',
  elicitation: 'none',
  badArguments: 'error',
  resourceNotFound: -32002,
  deprecated: [],
  authorization: false,
  forbidsBatches: false,
  keepsToCapabilities: 'should',
  limitsToolNames: false,
  tasks: 'none',
};
const SECOND: Features = {
  ...FIRST,
  dialect: { ...FIRST.dialect, batches: true },
  http: 'sessions',
  richContent: true,
  authorization: true,
};
const THIRD: Features = {
  ...SECOND,
  dialect: FIRST.dialect,
  versionHeader: true,
  structuredOutput: 'object',
  elicitation: 'form',
  forbidsBatches: true,
  keepsToCapabilities: 'must',
};
const FOURTH: Features = {
  ...THIRD,
  dialect: { ...FIRST.dialect, unreadableId: 'omitted' },
  primesStreams: true,
  elicitation: 'form and url',
  badArguments: 'result',
  limitsToolNames: true,
  tasks: 'core',
};
const FIFTH: Features = {
  ...FOURTH,
  era: 'modern',
  http: 'stateless',
  primesStreams: false,
  structuredOutput: 'any',
  resourceNotFound: -32602,
  deprecated: ['roots', 'sampling', 'logging'],
  tasks: 'extension',
};

/** All that differs between revisions, oldest first. Nothing else compares revision strings. */
export const FEATURES = {
  '2024-11-05': FIRST,
  '2025-03-26': SECOND,
  '2025-06-18': THIRD,
  '2025-11-25': FOURTH,
  '2026-07-28': FIFTH,
};

export type Revision = keyof typeof FEATURES;

export const REVISIONS = Object.keys(FEATURES) as Revision[];
export const LATEST: Revision = '2026-07-28';

export function isRevision(text: unknown): text is Revision {
  return REVISIONS.includes(text as Revision);
}

/** Those of `among` that belong to `era`, oldest first. */
export function revisionsOf(era: Era, among: readonly unknown[] = REVISIONS): Revision[] {
  return REVISIONS.filter((revision) => FEATURES[revision].era === era && among.includes(revision));
}

/** The newest revision that opens with a handshake. */
export const LAST_LEGACY = revisionsOf('legacy').at(-1) as Revision;
