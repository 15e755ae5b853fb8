import { MARK } from '@/lib/trace/format';
import type { Notes } from '@/lib/trace/sequence';
import type { Stage } from '../runtime/stage';

export interface FeedEvent {
  id: number;
  text: string;
}

export const FEED_NOTES: Notes = { [MARK.published]: { text: 'event {id} published' } };

/** Loads `feed.js`, and returns a function that publishes an event on it. */
export async function publisher(stage: Stage): Promise<(text: string) => FeedEvent> {
  const { feed } = await stage.load<{ feed: { publish(text: string): void } }>('feed.js');
  let id = 0;
  return (text) => {
    const event = { id: ++id, text };
    stage.mark('server', MARK.published, event);
    try {
      feed.publish(text);
    } catch (error) {
      stage.fail(error);
    }
    return event;
  };
}
