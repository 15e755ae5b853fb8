import { quote, requestsTo, responseTo, headerOf, needAccepted } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { isEventStream, type Http } from '@/lib/protocol/http';
import { followEventSource } from '@/lib/protocol/sse/client';
import type { View } from '@/lib/sim/views';
import { MARK } from '@/lib/trace/format';
import { marksNamed, type History } from '@/lib/trace/history';
import type { Notes } from '@/lib/trace/sequence';
import type { Stage } from '../runtime/stage';
import { FEED_NOTES, type FeedEvent } from './feed';

export const EVENTS_PATH = '/events';

export const NOTIFICATIONS: View = {
  type: 'notifications',
  title: 'What the browser shows',
  clients: ['client'],
};

const TAB_CLOSED = 'tab-closed';

export const BROWSER_NOTES: Notes = { ...FEED_NOTES, [TAB_CLOSED]: { text: 'the user closes the tab' } };

/**
 * Opens an `EventSource` on the learner's server, and returns a function that closes its tab. It knows an event of
 * `published` by the first line of its text, whatever its id. The page shows an event that has a type only under that name.
 */
export function listen(stage: Stage, http: Http, published: FeedEvent[]): () => void {
  const tab = new AbortController();
  void followEventSource({
    http,
    clock: stage.clock,
    url: EVENTS_PATH,
    signal: tab.signal,
    onEvent(event) {
      const { id, type = event.type } =
        published.find(({ text }) => event.data.includes(text.replace(/\n[^]*/, ''))) ?? {};
      stage.mark('client', MARK.dispatched, { ...event, id });
      if (id && type === event.type) stage.mark('client', MARK.received, { id });
    },
  }).then(() => tab.abort());
  return () => {
    stage.mark('client', TAB_CLOSED);
    tab.abort();
  };
}

/** An event as the browser's `EventSource` gave it to the page. `id` says which event of the feed it is, if any. */
export interface Dispatched {
  at: number;
  type: string;
  data: string;
  lastEventId: string;
  id?: number;
}

export function dispatched(history: History): Dispatched[] {
  return marksNamed(history, MARK.dispatched).map(({ at, data }) => ({ ...data, at }) as Dispatched);
}

/** Requires that the server answered each of the browser's requests with an event stream. */
export function needStreamOpened(history: History): void {
  for (const request of requestsTo(history, 'GET', EVENTS_PATH)) {
    const response = responseTo(history, request);
    need(response, 'The browser asked for the stream, and your server never answered.', request);
    needAccepted(history, request);
    need(
      isEventStream(response.head.headers),
      `The browser gave up, because the response’s \`Content-Type\` is ${quote(headerOf(response, 'Content-Type') ?? 'missing')}. It must be \`text/event-stream\`.`,
      response,
    );
  }
}

/** How one of the feed's events reached the browser. It must have done so exactly once. */
export function arrivalOf(history: History, event: FeedEvent & { at: number }): Dispatched {
  const [arrival, again] = dispatched(history).filter(({ id }) => id === event.id);
  const written = history.messages.find(({ from, text }) => from === 'server' && text.includes(event.text));
  need(
    arrival,
    written
      ? `Your server sent ${quote(written.text)}, but the browser found no event with that text in it. An event is a \`data:\` line, and then a blank line.`
      : `Event ${event.id}, ${quote(event.text)}, was published, and your server never sent its text.`,
    written ?? event,
  );
  need(!again, `The browser got event ${event.id} twice.`, again);
  return arrival;
}
