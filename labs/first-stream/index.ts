import { need } from '@/lib/exercise/goal';
import { isEventStream, type Http } from '@/lib/protocol/http';
import { marksNamed } from '@/lib/trace/history';
import { formatMs } from '@/lib/trace/units';
import { arrivalOf, BROWSER_NOTES, listen, needStreamOpened, NOTIFICATIONS } from '../parts/browser';
import { BROWSER, LINK, YOUR_SERVER } from '../parts/cast';
import { listenerCounter, publishedIn, publisher, type FeedEvent } from '../parts/feed';
import { httpServer } from '../parts/http-server';
import { defineLab } from '../runtime/define-lab';

const LEFT_LISTENING = 'left-listening';
const STEP_MS = 800;

export default defineLab<string[]>({
  program: 'http-server',
  files: ['server.js'],
  given: ['feed.js'],
  actors: [BROWSER, YOUR_SERVER],
  you: 'server',
  views: [{ type: 'sequence' }, NOTIFICATIONS, { type: 'inspector' }],
  notes: { ...BROWSER_NOTES, [LEFT_LISTENING]: { text: 'still subscribed', fault: true } },
  cases: [
    { name: 'One build', input: ['Build started', 'Tests passed', 'Build passed'] },
    {
      name: 'A code review',
      input: ['Review requested', 'Zoë commented', 'Changes pushed', 'Branch merged'],
    },
  ],

  async play(stage, texts) {
    const publish = await publisher(stage);
    const server = await httpServer(stage, 'server.js');
    const listeners = await listenerCounter(stage);
    const published: FeedEvent[] = [];
    let refused = false;
    const link = stage.network.connect('client', 'server', server, LINK);
    const http: Http = async (request) => {
      const response = await link(request);
      refused = response.status !== 200 || !isEventStream(response.headers);
      return response;
    };
    const closeTab = listen(stage, http, published);
    for (const text of texts) {
      await stage.sleep(STEP_MS);
      // The browser has hung up. Writing to its stream would throw, and hide the real mistake.
      if (refused) break;
      published.push(publish(text));
    }
    await stage.sleep(STEP_MS);
    if (!refused) closeTab();
    await stage.sleep(STEP_MS);
    if (listeners() > 0) stage.mark('server', LEFT_LISTENING);
  },

  goals: [
    {
      text: 'The browser accepts the stream, and it stays open',
      check(history) {
        needStreamOpened(history);
        for (const { closedBy, closedAt } of history.exchanges.values())
          need(
            closedBy !== 'server',
            'Your server ended its response while the page was still open. Leave the stream open for the next event.',
            { at: closedAt },
          );
      },
    },
    {
      text: 'Each event arrives as it happens',
      check(history) {
        const events = publishedIn(history);
        need(events[0], 'No event can arrive until the browser accepts the stream.');
        for (const event of events) {
          const arrival = arrivalOf(history, event);
          const lateMs = arrival.at - event.at;
          need(
            lateMs < STEP_MS,
            `Event ${event.id} reached the page ${formatMs(lateMs)} after it was published. Send it at once, with a blank line after it.`,
            arrival,
          );
        }
      },
    },
    {
      text: 'Your server unsubscribes when the browser leaves',
      check(history) {
        const [left] = marksNamed(history, LEFT_LISTENING);
        need(
          !left,
          'The browser has gone, and your server is still subscribed to the feed. The next event would be written to a closed stream.',
          left,
        );
        need(
          history.messages.some(({ part }) => part === 'chunk'),
          'Your server hasn’t streamed any events yet.',
        );
      },
    },
  ],
});
