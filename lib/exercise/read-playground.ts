import type { JsonObject } from '../protocol/jsonrpc/message';
import { tryParse } from '../trace/describe';
import { marksNamed, readHistory } from '../trace/history';
import { fieldsOf } from '../trace/meaning/words';
import { offersIn, type Offer } from '../trace/offers';
import type { LabResult } from './lab';
import { PLAYGROUND_MARK } from './playground';

/** What a run of the playground found out. */
export interface Session {
  program: 'mcp-server' | 'http-server';
  offers: Offer[];
  /** Why the server's lists are missing, if they are. */
  unlisted?: string;
  /** The calls that were made, by their place in the input. */
  made: { index: number; at: number }[];
  /** What the server has asked, if the last call is waiting for the user. */
  question?: { message: string; schema: JsonObject };
}

/** Gives nothing if the run was stopped before its end. */
export function readSession({ runs: [run] }: LabResult): Session | undefined {
  if (!run) return undefined;
  const history = readHistory(run.trace);
  const first = (name: string): JsonObject | undefined =>
    marksNamed(history, name).map(({ data }) => fieldsOf(data))[0];
  if (!first(PLAYGROUND_MARK.finished)) return undefined;
  const isHttp = first(PLAYGROUND_MARK.serving)?.program === 'http-server';
  const asked = first(PLAYGROUND_MARK.question);
  const unlisted = first(PLAYGROUND_MARK.unlisted);
  return {
    program: isHttp ? 'http-server' : 'mcp-server',
    offers: isHttp ? [] : offersIn(history),
    unlisted: unlisted && String(unlisted.text),
    made: marksNamed(history, PLAYGROUND_MARK.call).map(({ at, data }) => ({
      index: Number(data?.index),
      at,
    })),
    question: asked && { message: String(asked.message), schema: fieldsOf(tryParse(String(asked.schema))) },
  };
}
