import { count, eventsIn, tryParse } from '../describe';
import type { Packet } from '../format';
import { capitalise, quote, summarise, textOf } from './words';

// What crosses an event stream or a pipe, other than JSON-RPC.

/** A chunk that starts or ends in the middle of an event. It may hold whole events too. */
function pieceMeaning(text: string): string {
  const pieces = text.match(/[^]*?\n\r?\n|[^]+/g) ?? [];
  const whole = pieces.flatMap((piece) => eventsIn(piece) ?? []).length;
  const parts = pieces.filter((piece) => !eventsIn(piece)).length;
  if (whole === 0) return parts > 1 ? 'Parts of two events' : 'Part of an event';
  return `${count(whole, 'event')}, and ${parts > 1 ? 'parts of two more' : 'part of another'}`;
}

export function chunkMeaning(text: string): string {
  const events = eventsIn(text);
  if (!events) return pieceMeaning(text);
  const [event, another] = events;
  if (another) return `${count(events.length, 'event')} at once`;
  if (event?.event === 'endpoint') return 'Send your messages to this URL';
  if (event?.data) {
    const json = tryParse(event.data);
    return summarise(json ?? event.data) || 'An event';
  }
  const retry = /^retry: ?(\d{1,9})$/m.exec(text)?.[1];
  if (retry) return `If we’re cut off, retry in ${Number(retry) / 1000} s`;
  return text.startsWith(':') ? 'I’m still here' : 'An event with no data';
}

export function dataMeaning({ stream, text }: Packet & { part: 'data' }): string {
  if (stream === 'stderr') return quote(text.trimEnd(), 'Log: ') || 'A log line';
  if (stream.startsWith('std') && !text.endsWith('\n')) return 'A line that hasn’t ended yet';
  return quote(text.trimEnd(), 'Not JSON-RPC: ') || 'Text that isn’t JSON-RPC';
}

const SIGNALS: [RegExp, string][] = [
  [/^spawn/, 'Start the process'],
  [/^end of stdin/, 'No more input is coming'],
  [/^SIG(TERM|INT)/, 'Please stop'],
  [/^SIGKILL/, 'Stop right now'],
  [/^killed/, 'The process was killed'],
  [/^crashed/, 'The process crashed'],
  [/^exit 0/, 'The process ended normally'],
  [/^exit/, 'The process ended with an error'],
  [/^close/, 'Close the connection'],
];

export function signalMeaning(text: string): string {
  return SIGNALS.find(([pattern]) => pattern.test(text))?.[1] ?? (capitalise(textOf(text)) || 'A signal');
}
