import { MARK } from './format';
import { hasArrived, marksNamed, type History } from './history';

/** The user clicks the button with this id, the app receives this message, or the app sends it. */
export type AppEvent = [kind: 'click' | 'receive' | 'send', text: string];

/** An MCP App that a host is showing. */
export interface OpenApp {
  html: string;
  /** All that has happened to it so far, in order. */
  events: AppEvent[];
}

/** The app that `actor` is running at `ms`, if one is open. */
export function appAt(history: History, actor: string, ms: number): OpenApp | undefined {
  const opened = marksNamed(history, MARK.app, ms).at(-1);
  const html = opened?.data?.html;
  if (!opened || typeof html !== 'string') return undefined;
  const byHand = new Set(marksNamed(history, MARK.byHand, ms).map(({ order }) => order + 1));
  const later = history.messages.filter(({ order, at }) => order > opened.order && at <= ms);
  const exchange = later.find(({ from }) => from === actor)?.exchange;
  const timed: { at: number; order: number; event: AppEvent }[] = [];
  for (const message of later) {
    const { at, endAt, order, text } = message;
    if (message.exchange !== exchange || byHand.has(order)) continue;
    // A message's order is that of its sending, so an arrival comes before whatever it causes in the same instant.
    if (message.from === actor) timed.push({ at, order, event: ['send', text] });
    else if (hasArrived(message, ms)) timed.push({ at: endAt, order, event: ['receive', text] });
  }
  for (const { at, order, data } of marksNamed(history, MARK.click, ms))
    if (order > opened.order) timed.push({ at, order, event: ['click', String(data?.id)] });
  return { html, events: timed.sort((a, b) => a.at - b.at || a.order - b.order).map(({ event }) => event) };
}
