import { headerOf, quote, requestsTo } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { MARK } from '@/lib/trace/format';
import { marksNamed, type History, type Message } from '@/lib/trace/history';
import { dispatched, EVENTS_PATH, listen, needStreamOpened, NOTIFICATIONS } from '../parts/browser';
import { BROWSER, LINK, YOUR_SERVER } from '../parts/cast';
import { FEED_NOTES, publisher, type FeedEvent } from '../parts/feed';
import { httpServer } from '../parts/http-server';
import { defineLab } from '../runtime/define-lab';

/** What happens, in order. Any other text is an event that gets published. */
const [OPEN, CUT, BACK] = ['open', 'cut', 'back'];

const STEP_MS = 400;
/** A browser waits three seconds before it reconnects. */
const RECONNECT_MS = 3000;

function connections(history: History): Message[] {
  return requestsTo(history, 'GET', EVENTS_PATH);
}

/** The events that were published after the page opened, and whether the browser was connected at the time. */
function expected(history: History): { id: number; at: number; live: boolean }[] {
  return marksNamed(history, MARK.published)
    .filter(({ at }) => at > Number(connections(history)[0]?.at))
    .map(({ at, data }) => {
      const cutAt = marksNamed(history, MARK.cut, at).at(-1)?.at ?? -1;
      const live = connections(history).some(({ endAt }) => endAt > cutAt && endAt < at);
      return { id: Number(data?.id), at, live };
    });
}

export default defineLab<string[]>({
  program: 'http-server',
  files: ['server.js'],
  given: ['feed.js'],
  actors: [BROWSER, YOUR_SERVER],
  you: 'server',
  views: [{ type: 'sequence' }, NOTIFICATIONS, { type: 'inspector' }],
  notes: FEED_NOTES,
  cases: [
    { name: 'One cut', input: [OPEN, 'Build started', CUT, 'Tests passed', BACK, 'Build passed'] },
    {
      name: 'Two cuts, on a feed with older events',
      input: [
        ...['Branch created', OPEN, 'Review requested', 'Lint passed'],
        ...[CUT, 'Comment added', 'Changes pushed', BACK, 'Review approved'],
        ...[CUT, 'Branch merged', BACK, 'Deploy finished'],
      ],
    },
  ],

  async play(stage, script) {
    const publish = await publisher(stage);
    const http = stage.network.connect('client', 'server', await httpServer(stage, 'server.js'), LINK);
    const published: FeedEvent[] = [];
    for (const step of script) {
      if (step === OPEN) listen(stage, http, published);
      else if (step === CUT) stage.network.cut();
      else if (step === BACK) await stage.sleep(RECONNECT_MS - 2 * STEP_MS);
      else published.push(publish(step));
      await stage.sleep(STEP_MS);
    }
  },

  goals: [
    {
      text: 'New events reach the browser',
      check(history) {
        needStreamOpened(history);
        const got = dispatched(history).map(({ id }) => id);
        for (const event of expected(history).filter(({ live }) => live))
          need(
            got.includes(event.id),
            `Event ${event.id} was published while the browser was connected, but its text never arrived. Each event needs a \`data:\` line, and a blank line after it.`,
            event,
          );
      },
    },
    {
      text: 'Every event has an `id`',
      check(history) {
        const events = dispatched(history).filter(({ id }) => id);
        need(events.length > 0, 'No event has reached the browser yet.');
        for (const event of events) {
          const { id, lastEventId } = event;
          need(
            lastEventId,
            `Event ${id} has no \`id:\` line, so the browser can’t say how far it got.`,
            event,
          );
          need(
            lastEventId === String(id),
            `Event ${id} arrived with the id ${quote(lastEventId)}. Use the event’s own id.`,
            event,
          );
        }
      },
    },
    {
      text: 'Nothing is lost after a cut',
      check(history) {
        const got = dispatched(history).map(({ id }) => id);
        for (const { id, at } of expected(history).filter(({ live }) => !live)) {
          const request = connections(history).find(({ endAt }) => endAt > at);
          const last = headerOf(request, 'Last-Event-ID');
          need(
            got.includes(id),
            last
              ? `The browser asked for everything after event ${last}, and never got event ${id}.`
              : `Event ${id} was published while the connection was down, and the browser never got it.`,
            request ?? { at },
          );
        }
      },
    },
    {
      text: 'Nothing arrives twice, or out of order',
      check(history) {
        const first = Number(expected(history)[0]?.id);
        const seen: number[] = [];
        for (const { id, at } of dispatched(history)) {
          if (!id) continue;
          need(
            !seen.includes(id),
            `The browser got event ${id} twice. Send only the events after \`Last-Event-ID\`.`,
            { at },
          );
          need(
            id >= first,
            `Event ${id} is from before the page was opened. Replay events only if there is a \`Last-Event-ID\`.`,
            { at },
          );
          need(id > (seen.at(-1) ?? 0), `Event ${id} arrived after event ${seen.at(-1)}.`, { at });
          seen.push(id);
        }
      },
    },
  ],
});
