import { quote } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { marksNamed } from '@/lib/trace/history';
import {
  arrivalOf,
  BROWSER_NOTES,
  dispatched,
  listen,
  needStreamOpened,
  NOTIFICATIONS,
} from '../parts/browser';
import { BROWSER, LINK, YOUR_SERVER } from '../parts/cast';
import {
  listenerCounter,
  publishedIn,
  publisher,
  publishOnSchedule,
  type FeedEvent,
  type Schedule,
} from '../parts/feed';
import { httpServer } from '../parts/http-server';
import { defineLab } from '../runtime/define-lab';
import { idleProxy, TIMED_OUT } from './idle-proxy';

const LEFT_RUNNING = 'left-running';

interface Input {
  idleSeconds: number;
  events: Schedule;
  closeAtMs: number;
}

export default defineLab<Input>({
  program: 'http-server',
  files: ['server.js'],
  given: ['feed.js'],
  actors: [BROWSER, { id: 'proxy', name: 'Proxy', role: 'third', icon: 'proxy' }, YOUR_SERVER],
  you: 'server',
  views: [{ type: 'sequence' }, NOTIFICATIONS, { type: 'inspector' }],
  notes: {
    ...BROWSER_NOTES,
    [TIMED_OUT]: { text: 'silent for {seconds} s', fault: true },
    [LEFT_RUNNING]: { text: '{what} is still running', fault: true },
  },
  cases: [
    {
      name: 'A quiet minute',
      input: { idleSeconds: 60, events: [[66_000, 'Build passed']], closeAtMs: 68_000 },
    },
    {
      name: 'A stricter proxy, and a longer wait',
      input: {
        idleSeconds: 30,
        events: [
          [2000, 'Deploy started'],
          [125_000, 'Deploy finished'],
        ],
        closeAtMs: 127_000,
      },
    },
  ],

  async play(stage, { idleSeconds, events, closeAtMs }) {
    const publish = await publisher(stage);
    const server = stage.network.connect('proxy', 'server', await httpServer(stage, 'server.js'), LINK);
    const proxy = stage.network.connect('client', 'proxy', idleProxy(stage, server, idleSeconds), LINK);
    const listeners = await listenerCounter(stage);
    const published: FeedEvent[] = [];
    publishOnSchedule(stage, events, (text) => published.push(publish(text)));
    const closeTab = listen(stage, proxy, published);
    await stage.sleep(closeAtMs);
    closeTab();
    await stage.sleep(4 * LINK.latencyMs);

    // A timer may fire once more, to find that the stream has closed.
    let fired = 0;
    const what = await new Promise<string | undefined>((resolve) => {
      stage.onTimer((threw) => (threw || ++fired > 1) && resolve('timer'));
      stage.clock.after(2000 * idleSeconds, () => resolve(listeners() > 0 ? 'feed listener' : undefined));
    });
    if (what) stage.mark('server', LEFT_RUNNING, { what });
  },

  goals: [
    {
      text: 'The stream stays open while the feed is quiet',
      check(history) {
        const [timeout] = marksNamed(history, TIMED_OUT);
        need(
          !timeout,
          `Your server sent nothing for ${timeout?.data?.seconds} seconds, which is this proxy’s limit, so the proxy closed the stream.`,
          timeout,
        );
        needStreamOpened(history);
        const ended = [...history.exchanges.values()].find(({ closedBy }) => closedBy === 'server');
        need(
          !ended,
          'Your server ended the stream while the page was still open.',
          ended && { at: ended.closedAt },
        );
      },
    },
    {
      text: 'The page gets the feed’s events, and nothing else',
      check(history) {
        const extra = dispatched(history).find(({ id, type }) => !id && type === 'message');
        need(
          !extra,
          `The page got an event that says ${quote(extra?.data)}. Start a heartbeat with a colon, and not with \`data:\`.`,
          extra,
        );
        for (const event of publishedIn(history)) arrivalOf(history, event);
      },
    },
    {
      text: 'Everything stops when the browser leaves',
      check(history, { events }) {
        const [left] = marksNamed(history, LEFT_RUNNING);
        need(
          !left,
          `The browser has gone, and your ${left?.data?.what} is still running. Stop it in \`cancel\`.`,
          left,
        );
        need(
          history.messages.some(
            ({ part, text }) => part === 'chunk' && !events.some(([, said]) => text.includes(said)),
          ),
          'Your server has no heartbeat to stop yet.',
        );
      },
    },
  ],
});
