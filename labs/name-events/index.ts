import { quote } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { MARK } from '@/lib/trace/format';
import { arrivalOf, listen, needStreamOpened } from '../parts/browser';
import { BROWSER, LINK, YOUR_SERVER } from '../parts/cast';
import { FEED_NOTES, publishedIn, publisher, type FeedEvent } from '../parts/feed';
import { httpServer } from '../parts/http-server';
import { defineLab } from '../runtime/define-lab';

const STEP_MS = 600;

export default defineLab<[type: string, text: string][]>({
  program: 'http-server',
  files: ['server.js'],
  given: ['feed.js'],
  actors: [BROWSER, YOUR_SERVER],
  you: 'server',
  views: [{ type: 'sequence' }, { type: 'stream', actor: 'client' }, { type: 'inspector' }],
  notes: { ...FEED_NOTES, [MARK.dispatched]: { text: 'gets a “{type}” event' } },
  cases: [
    {
      name: 'A build and a comment',
      input: [
        ['build', 'Build started'],
        ['comment', 'Looks good.\nShip it!'],
        ['build', 'Build passed'],
      ],
    },
    {
      name: 'More types, and longer text',
      input: [
        ['deploy', 'Deploy started'],
        ['alert', 'Disk is full:\n/var\n/tmp'],
        ['comment', 'I’m on it.\n\nBack in five.'],
      ],
    },
  ],

  async play(stage, events) {
    const publish = await publisher(stage);
    const http = stage.network.connect('client', 'server', await httpServer(stage, 'server.js'), LINK);
    const published: FeedEvent[] = [];
    listen(stage, http, published);
    for (const [type, text] of events) {
      await stage.sleep(STEP_MS);
      published.push(publish(text, type));
    }
    await stage.sleep(STEP_MS);
  },

  goals: [
    {
      text: 'Each event reaches the listener for its type',
      check(history) {
        needStreamOpened(history);
        for (const event of publishedIn(history)) {
          const arrival = arrivalOf(history, event);
          const advice =
            arrival.type === 'message'
              ? ' It needs an `event:` line, with no blank line between that and `data:`.'
              : '';
          need(
            arrival.type === event.type,
            `Event ${event.id} has the type ${quote(event.type)}, but it arrived with the name ${quote(arrival.type)}.${advice}`,
            arrival,
          );
        }
      },
    },
    {
      text: 'Text arrives whole, however many lines it has',
      check(history) {
        needStreamOpened(history);
        for (const event of publishedIn(history)) {
          const arrival = arrivalOf(history, event);
          need(
            arrival.data.trim() === event.text,
            `Event ${event.id} says ${quote(event.text)}, but the page got ${quote(arrival.data)}.`,
            arrival,
          );
        }
      },
    },
  ],
});
