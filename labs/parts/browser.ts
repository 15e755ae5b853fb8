import { quote, requestsTo, responseTo, headerOf, needAccepted } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { isEventStream, type Http } from '@/lib/protocol/http';
import { followEventSource } from '@/lib/protocol/sse/client';
import type { View } from '@/lib/sim/views';
import { MARK } from '@/lib/trace/format';
import { marksNamed, type History } from '@/lib/trace/history';
import type { Stage } from '../runtime/stage';
import type { FeedEvent } from './feed';

export const EVENTS_PATH = '/events';

export const NOTIFICATIONS: View = {
  type: 'notifications',
  title: 'What the browser shows',
  clients: ['client'],
};

/** Opens an `EventSource` on the learner's server. It knows an event of `published` by its text, whatever its id. */
export function listen(stage: Stage, http: Http, published: FeedEvent[]): void {
  void followEventSource({
    http,
    clock: stage.clock,
    url: EVENTS_PATH,
    signal: new AbortController().signal,
    onEvent(event) {
      const id = published.find(({ text }) => event.data.includes(text))?.id;
      stage.mark('client', MARK.dispatched, { ...event, id });
      if (id) stage.mark('client', MARK.received, { id });
    },
  });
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
