import { needAccepted, quote, responseTo } from '@/lib/exercise/evidence';
import { need, type Goal } from '@/lib/exercise/goal';
import { jsonReply, type HttpRequest, type WholeResponse } from '@/lib/protocol/http';
import { isObject } from '@/lib/protocol/jsonrpc/message';
import { MARK } from '@/lib/trace/format';
import { marksNamed, type Exchange, type History } from '@/lib/trace/history';
import type { Notes } from '@/lib/trace/sequence';
import { formatMs } from '@/lib/trace/units';
import { print } from '../runtime/problem';
import type { Stage } from '../runtime/stage';
import { API, LINK } from './cast';
import { FEED_NOTES, publishedIn, publishOnSchedule, type FeedEvent, type Schedule } from './feed';

// The server, the page and the goals of the labs in which the learner's code polls.

export const POLL_PATH = '/poll';

const SHOWN_AGAIN = 'shown-again';
const NOT_AN_EVENT = 'not-an-event';

export const POLL_NOTES: Notes = {
  ...FEED_NOTES,
  [MARK.received]: { text: 'shows event {id}' },
  [SHOWN_AGAIN]: { text: 'shows event {id} again', fault: true },
};

export interface PollCase {
  events: Schedule;
  firstId?: number;
  endMs: number;
}

export function cursorIn({ url }: Pick<HttpRequest, 'url'>): number {
  return parseInt(new URL(url, API).searchParams.get('after') ?? '0');
}

function answerFrom(log: FeedEvent[], request: HttpRequest): WholeResponse {
  const refuse = (error: string, status: number): WholeResponse =>
    jsonReply(JSON.stringify({ error }), status);
  const after = cursorIn(request);
  if (request.method !== 'GET' || request.url.split('?')[0] !== POLL_PATH)
    return refuse(`Send GET ${POLL_PATH}?after=0.`, 404);
  if (Number.isNaN(after)) return refuse('after must be a number.', 400);
  const events = log.filter(({ id }) => id > after);
  return jsonReply(JSON.stringify({ events, cursor: log.at(-1)?.id ?? 0 }));
}

/** Runs `client.js` against a feed. `trouble` can delay a poll, or answer in the feed's place. */
export async function runPoller(
  stage: Stage,
  { events, firstId = 1, endMs }: PollCase,
  trouble?: () => Promise<WholeResponse | undefined>,
): Promise<void> {
  const log: FeedEvent[] = [];
  const shown = new Set<FeedEvent>();
  const page = await stage.load('page.js');
  page.show = (value: unknown): void => {
    const event = log.find(({ text }) => isObject(value) && value.text === text);
    if (!event) return stage.mark('client', NOT_AN_EVENT, { value: print(value) });
    stage.mark('client', shown.has(event) ? SHOWN_AGAIN : MARK.received, { id: event.id });
    shown.add(event);
  };
  publishOnSchedule(stage, events, (text) => {
    const event = { id: firstId + log.length, text };
    log.push(event);
    stage.mark('server', MARK.published, event);
  });
  const host = async (request: HttpRequest): Promise<WholeResponse> =>
    (await trouble?.()) ?? answerFrom(log, request);
  stage.hosts.set(API, stage.network.connect('client', 'server', host, LINK));
  await stage.sleep(1);
  stage.start('client.js');
  await stage.sleep(endMs);
}

/** The polls, in order. There are at least two. */
export function repeatedPolls(history: History): Exchange[] {
  const polls = [...history.exchanges.values()];
  need(polls[0], 'Your code never sent a poll.');
  need(polls[1], 'Your code polled once, and never asked again.', polls[0].request);
  return polls;
}

export function needAllShown(history: History, withinMs = Infinity): void {
  for (const { request } of history.exchanges.values())
    if (Number(responseTo(history, request)?.head.status) < 500) needAccepted(history, request);
  const [wrong] = marksNamed(history, NOT_AN_EVENT);
  need(!wrong, `\`show\` was given ${quote(wrong?.data?.value)}. Give it one event at a time.`, wrong);
  for (const event of publishedIn(history)) {
    const shown = marksNamed(history, MARK.received).find(({ data }) => data?.id === event.id);
    const name = `Event ${event.id}, ${quote(event.text)},`;
    need(shown, `${name} was published at ${formatMs(event.at)}, and your code never showed it.`, event);
    const lateMs = shown.at - event.at;
    need(lateMs <= withinMs, `${name} was shown ${formatMs(lateMs)} after it was published.`, shown);
  }
}

export function needNoneShownTwice(history: History): void {
  const [again] = marksNamed(history, SHOWN_AGAIN);
  need(
    !again,
    `Your code showed event ${again?.data?.id} twice. Does each poll carry the newest cursor?`,
    again,
  );
  need(marksNamed(history, MARK.received)[0], 'Your code hasn’t shown an event yet.');
}

export const UNHURRIED: Goal<unknown> = {
  text: 'At most two polls a second',
  check(history) {
    const requests = repeatedPolls(history).map(({ request }) => request);
    for (const [index, request] of requests.entries()) {
      const spanMs = request.at - (requests[index - 2]?.at ?? -Infinity);
      need(
        spanMs >= 1000,
        `Your code sent three polls in ${formatMs(spanMs)}. Wait about two seconds between polls.`,
        request,
      );
    }
  },
};
