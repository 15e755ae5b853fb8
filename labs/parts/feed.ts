import { MARK } from '@/lib/trace/format';
import { marksNamed, type History } from '@/lib/trace/history';
import type { Notes } from '@/lib/trace/sequence';
import type { Stage } from '../runtime/stage';

export interface FeedEvent {
  id: number;
  text: string;
  type?: string;
}

/** When each event of a case is published, counted from the start of the run. */
export type Schedule = [ms: number, text: string][];

interface FeedFile {
  feed: {
    publish(text: string, type?: string): void;
    subscribe(listener: (event: FeedEvent) => void): () => unknown;
  };
}

export const FEED_NOTES: Notes = { [MARK.published]: { text: 'event {id} published' } };

/** Loads `feed.js`, and returns a function that publishes an event on it. */
export async function publisher(stage: Stage): Promise<(text: string, type?: string) => FeedEvent> {
  const { feed } = await stage.load<FeedFile>('feed.js');
  let id = 0;
  return (text, type) => {
    const event = { id: ++id, text, ...(type && { type }) };
    stage.mark('server', MARK.published, event);
    try {
      feed.publish(text, type);
    } catch (error) {
      stage.fail(error);
    }
    return event;
  };
}

export function publishOnSchedule(stage: Stage, schedule: Schedule, publish: (text: string) => void): void {
  for (const [ms, text] of schedule) stage.clock.after(ms, () => publish(text));
}

export function publishedIn(history: History): (FeedEvent & { at: number })[] {
  return marksNamed(history, MARK.published).map(
    ({ at, data }) => ({ ...data, at }) as FeedEvent & { at: number },
  );
}

/**
 * Returns a function that counts the feed's listeners. Call this after the server has loaded, so that one
 * listener which all requests share is left out.
 */
export async function listenerCounter(stage: Stage): Promise<() => number> {
  const { feed } = await stage.load<FeedFile>('feed.js');
  const { subscribe } = feed;
  const listeners = new Set<unknown>();
  feed.subscribe = (listener) => {
    const stop = subscribe(listener);
    listeners.add(listener);
    return () => listeners.delete(listener) && stop();
  };
  return () => listeners.size;
}
