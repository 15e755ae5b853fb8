import { needAccepted, quote } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { textOf, type Http } from '@/lib/protocol/http';
import { isObject } from '@/lib/protocol/jsonrpc/message';
import { unlessExpected } from '@/lib/sim/expected';
import { tryParse } from '@/lib/trace/describe';
import { MARK } from '@/lib/trace/format';
import { marksNamed, type History, type Message } from '@/lib/trace/history';
import { formatMs } from '@/lib/trace/units';
import { NOTIFICATIONS } from '../parts/browser';
import { BROWSER, LINK, YOUR_SERVER } from '../parts/cast';
import { FEED_NOTES, listenerCounter, publishedIn, publisher, publishOnSchedule } from '../parts/feed';
import { httpServer } from '../parts/http-server';
import { cursorIn, POLL_PATH, type PollCase } from '../parts/polling';
import { defineLab } from '../runtime/define-lab';
import type { Stage } from '../runtime/stage';

const LISTENERS = 'listeners';
const INTERVAL_MS = 2000;
const AT_ONCE_MS = 300;
const [MIN_HOLD_MS, MAX_HOLD_MS] = [4000, 10_000];

interface Poll {
  request: Message;
  after: number;
  reply?: Message;
  /** The events in the reply. */
  ids: number[];
  heldMs: number;
}

function pageIn(text: string): { ids: number[]; cursor: number } | undefined {
  const json = tryParse(text);
  if (!isObject(json) || !Array.isArray(json.events) || typeof json.cursor !== 'number') return undefined;
  const { events, cursor } = json;
  return events.every(isObject) ? { ids: events.map(({ id }) => Number(id)), cursor } : undefined;
}

/** The browser asks again at once, unless a quick reply brought nothing. */
async function keepPolling(stage: Stage, http: Http): Promise<void> {
  for (let cursor = 0; ;) {
    const nextAt = stage.clock.now() + INTERVAL_MS;
    const request = { method: 'GET', url: `${POLL_PATH}?after=${cursor}`, headers: {} };
    const page = pageIn((await http(request).then(textOf).catch(unlessExpected)) ?? '');
    for (const id of page?.ids ?? []) stage.mark('client', MARK.received, { id });
    if (page?.ids.length && page.cursor > cursor) cursor = page.cursor;
    else await stage.sleep(Math.max(0, nextAt - stage.clock.now()));
  }
}

/** The polls that reached the server. Each reply among them has the right shape. */
function pollsIn(history: History, endMs: number): Poll[] {
  return [...history.exchanges.values()]
    .filter(({ request }) => request.endAt < endMs)
    .map(({ request, replies, closedAt }) => {
      const poll = {
        request,
        after: cursorIn(request.head),
        heldMs: Math.min(closedAt, endMs) - request.endAt,
      };
      const reply = replies.at(-1);
      if (!reply || closedAt === Infinity) return { ...poll, ids: [] };
      needAccepted(history, request);
      const text = replies.map((part) => part.text).join('');
      const page = pageIn(text);
      need(
        page,
        `The browser expects JSON with a list of \`events\` and a \`cursor\`, but got ${text ? quote(text) : 'an empty reply'}.`,
        reply,
      );
      return { ...poll, reply, ids: page.ids };
    });
}

function needSomeHeld(polls: Poll[]): void {
  need(
    polls.some(({ heldMs }) => heldMs > AT_ONCE_MS),
    'Your server doesn’t hold any request yet.',
  );
}

export default defineLab<PollCase>({
  program: 'http-server',
  files: ['server.js'],
  given: ['feed.js'],
  actors: [BROWSER, YOUR_SERVER],
  you: 'server',
  views: [{ type: 'sequence' }, NOTIFICATIONS, { type: 'inspector' }],
  notes: FEED_NOTES,
  cases: [
    {
      name: 'One build',
      input: {
        events: [
          [1000, 'Build started'],
          [4500, 'Build passed'],
        ],
        endMs: 7000,
      },
    },
    {
      name: 'A burst, then a quiet spell',
      input: {
        events: [
          [0, 'Branch created'],
          [2000, 'Review requested'],
          [2020, 'Lint passed'],
          [2040, 'Comment added'],
          [29_000, 'Branch merged'],
        ],
        endMs: 48_000,
      },
    },
  ],

  async play(stage, { events, endMs }) {
    const publish = await publisher(stage);
    const http = stage.network.connect('client', 'server', await httpServer(stage, 'server.js'), LINK);
    const listeners = await listenerCounter(stage);
    publishOnSchedule(stage, events, publish);
    void keepPolling(stage, http);
    await stage.sleep(endMs);
    stage.mark('server', LISTENERS, { count: listeners() });
  },

  goals: [
    {
      text: 'A poll waits when there’s nothing new',
      check(history, { endMs }) {
        const polls = pollsIn(history, endMs);
        for (const { reply, ids, heldMs } of polls)
          need(
            !reply || ids.length > 0 || heldMs >= MIN_HOLD_MS,
            `Your server replied with no events ${heldMs ? `after only ${formatMs(heldMs)}` : 'straight away'}. Hold the request for eight seconds, or until there’s an event.`,
            reply,
          );
        needSomeHeld(polls);
      },
    },
    {
      text: 'Each event is sent once, without delay',
      check(history, { endMs }) {
        const polls = pollsIn(history, endMs);
        for (const event of publishedIn(history)) {
          const { id, at } = event;
          const [poll, again] = polls.filter(({ ids }) => ids.includes(id));
          need(poll?.reply, `Event ${id} was published, and your server never sent it.`, event);
          need(
            !again,
            `Your server sent event ${id} again, to a poll with \`after=${again?.after}\`.`,
            again?.reply,
          );
          const lateMs = poll.reply.at - at;
          need(
            lateMs <= AT_ONCE_MS,
            poll.request.endAt > at && poll.heldMs > AT_ONCE_MS
              ? `Event ${id} was already there when a poll arrived, but your server held that poll for ${formatMs(poll.heldMs)}. Wait only if there’s nothing new.`
              : `Event ${id} waited for ${formatMs(lateMs)} before your server sent it.`,
            poll.reply,
          );
        }
      },
    },
    {
      text: 'No poll waits more than ten seconds',
      check(history, { endMs }) {
        const polls = pollsIn(history, endMs);
        needSomeHeld(polls);
        for (const { request, heldMs } of polls)
          need(
            heldMs <= MAX_HOLD_MS,
            `Your server held a poll for ${formatMs(heldMs)}. If nothing is published for eight seconds, reply with no events.`,
            request,
          );
      },
    },
    {
      text: 'A finished poll leaves no listener behind',
      check(history, { endMs }) {
        const polls = pollsIn(history, endMs);
        needSomeHeld(polls);
        need(polls[0]?.reply, 'Your server hasn’t finished a poll yet.', polls[0]?.request);
        const [end] = marksNamed(history, LISTENERS);
        const count = Number(end?.data?.count);
        need(
          count <= 1,
          `At the end, the feed had ${count} listeners for one browser. Call \`stop()\` after an event, and also when the time runs out.`,
          end,
        );
      },
    },
  ],
});
