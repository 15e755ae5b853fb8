import { MARK } from './format';
import type { History } from './history';

export interface Span {
  id: string;
  actor: string;
  label: string;
  /** Its time is a setting, and not that of code or messages in the run. */
  modelled: boolean;
  fault: boolean;
  at: number;
  /** `Infinity` if the trace ends first. */
  endAt: number;
  children: Span[];
}

/** The spans that have no parent, each with its tree. One whose parent is unknown stands alone. */
export function readSpans({ marks }: History): Span[] {
  const spans = new Map<unknown, Span>();
  const roots: Span[] = [];
  for (const { name, at, actor, data = {} } of marks) {
    if (name === MARK.span) {
      const span = {
        id: String(data.id),
        actor,
        label: String(data.label),
        modelled: Boolean(data.modelled),
        fault: false,
        at,
        endAt: Infinity,
        children: [],
      };
      (spans.get(data.parent)?.children ?? roots).push(span);
      spans.set(data.id, span);
    } else if (name === MARK.spanEnd)
      Object.assign(spans.get(data.id) ?? {}, { endAt: at, fault: Boolean(data.fault) });
  }
  return roots;
}

/** A span and all below it, parents first. */
export function flatten(span: Span, depth = 0): { span: Span; depth: number }[] {
  return [{ span, depth }, ...span.children.flatMap((child) => flatten(child, depth + 1))];
}
