import { marked, type CaptionContext, type Finder } from '@/lib/sim/steps';
import { MARK, type MarkData } from '@/lib/trace/format';
import { hasArrived, marksNamed, type History, type Message } from '@/lib/trace/history';

// The same text may reach the browser whole, in pieces or in a proxy's lump. These go by what it has read.

/** The chunks that the browser has read by `ms`. */
export function chunksRead({ messages }: History, ms = Number.MAX_VALUE): Message[] {
  return messages.filter(
    (message) => message.part === 'chunk' && message.to === 'client' && hasArrived(message, ms),
  );
}

/** The chunk after which all that the browser has read fits `pattern`. */
export function reads(pattern: RegExp): Finder {
  return (history, afterMs) => {
    let text = '';
    const message = chunksRead(history).find((chunk) => pattern.test((text += chunk.text)));
    return message && message.endAt > afterMs ? { at: message.endAt, message } : undefined;
  };
}

/** The browser dispatches an event. The message is the chunk that completed it. */
export function dispatches(matches?: (event: MarkData) => boolean): Finder {
  return (history, afterMs, endMs) => {
    const moment = marked(MARK.dispatched, matches)(history, afterMs, endMs);
    return moment && { ...moment, message: chunksRead(history, moment.at).at(-1) };
  };
}

export function idsOf(history: History, mark: string, ms: number): number[] {
  return marksNamed(history, mark, ms).map(({ data }) => Number(data?.id));
}

/** The ids below the newest that the browser has seen, which it never got. */
export function skipped({ history, at }: CaptionContext): number[] {
  const received = idsOf(history, MARK.received, at);
  return idsOf(history, MARK.published, at).filter(
    (id) => id < Math.max(...received) && !received.includes(id),
  );
}

/** How long ago the event that is being dispatched was published. */
export function ageMs({ history, at, data }: CaptionContext): number {
  const published = marksNamed(history, MARK.published).find(
    (mark) => mark.data?.id === Number(data?.lastEventId),
  );
  return at - (published?.at ?? at);
}
