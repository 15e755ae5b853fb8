import type { CaptionContext, Finder } from '@/lib/sim/steps';
import type { History } from '@/lib/trace/history';
import { flatten, readSpans, type Span } from '@/lib/trace/spans';
import { formatMs } from '@/lib/trace/units';

export function spansOf(history: History, label: RegExp): Span[] {
  return readSpans(history)
    .flatMap((root) => flatten(root))
    .map(({ span }) => span)
    .filter((span) => label.test(span.label));
}

/** The end of a span, with the last message that reached its actor, for the inspector. */
export function spanEnds(label: RegExp): Finder {
  return (history, afterMs) => {
    const span = spansOf(history, label).find(({ endAt }) => endAt > afterMs && endAt < Infinity);
    const message = history.messages.findLast(({ to, endAt }) => to === span?.actor && endAt <= span.endAt);
    return span && { at: span.endAt, message };
  };
}

export function lengthOf(span: Span | undefined): string {
  return formatMs(span ? span.endAt - span.at : 0);
}

export function lastEnded({ history, at }: CaptionContext, label: RegExp): Span | undefined {
  return spansOf(history, label).findLast(({ endAt }) => endAt <= at);
}

export function took(context: CaptionContext, label: RegExp): string {
  return lengthOf(lastEnded(context, label));
}
