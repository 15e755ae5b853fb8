import stripAnsi from 'strip-ansi';
import type { Hide } from '@/lib/diagnose/redact/redact-report';
import { shorten } from '@/lib/trace/describe';
import type { Trace } from '@/lib/trace/format';
import type { Failure } from './cause';

const STDERR_LINES = 12;
/** These would crowd the error and the server's own frames out of a stack trace. */
const NODES_OWN_FRAME = /^ {4}at (.* \()?node:/;
const MAX_QUOTE_CHARS = 300;
/** For a sentence of ours that holds a server's URLs or names. */
export const MAX_SENTENCE_CHARS = 800;

export function sentenceOf({ step, what, quote, advice }: Failure, hide: Hide): string {
  const clean = (text: string | undefined, most: number): string | undefined =>
    text && shorten(hide(text).replace(/\s+/g, ' ').trim(), most);
  const said = clean(quote, MAX_QUOTE_CHARS);
  return [step, clean(what, MAX_SENTENCE_CHARS), said && `“${said}”`, clean(advice, MAX_SENTENCE_CHARS)]
    .filter(Boolean)
    .join(' ');
}

/** The last lines that the server wrote to stderr since it was last started. */
export function stderrTail({ entries }: Trace, hide: Hide): string[] {
  const spawned = entries.findLastIndex(
    (entry) => entry.type === 'sent' && entry.part === 'signal' && entry.text.startsWith('spawn'),
  );
  const pieces = entries
    .slice(spawned + 1)
    .map((entry) =>
      entry.type === 'sent' && entry.part === 'data' && entry.stream === 'stderr' ? entry.text : '',
    );
  return hide(stripAnsi(pieces.join('')))
    .split(/\r?\n/)
    .filter((line) => line.trim() && !NODES_OWN_FRAME.test(line))
    .slice(-STDERR_LINES)
    .map((line) => shorten(line, MAX_QUOTE_CHARS));
}
