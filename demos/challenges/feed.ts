import { needAccepted, requestsTo, responseTo } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { sleep } from '@/lib/protocol/clock';
import { isEventStream, JSON_TYPE, textOf, type Http } from '@/lib/protocol/http';
import { isObject } from '@/lib/protocol/jsonrpc/message';
import type { World } from '@/lib/sim/demo';
import { unlessExpected } from '@/lib/sim/expected';
import { tryParse } from '@/lib/trace/describe';
import type { History, Message } from '@/lib/trace/history';
import { parseRequestText } from '@/lib/trace/http-text';
import { Feed } from '@/mocks/feed';
import { feedHandlers } from '@/mocks/feed-handlers';
import { inPage } from '@/mocks/in-page';
import { linkFromKnobs } from '../parts/network/knobs';
import type { Challenge, Stage } from './challenge';
import { parseEach, sendInTurn, TURN_MS } from './stages';

function linkToFeed(world: World, feed: Feed): Http {
  const host = inPage(feedHandlers(feed, world.clock), world.clock);
  return world.network.connect('client', 'server', host, linkFromKnobs(world));
}

/** The feed starts with two events, and gets a third after three seconds. The first poll is sent for the reader. */
const pollABuild: Stage = {
  side: 'client',
  async play(world, texts) {
    const requests = [parseRequestText('GET /api/poll?after=0'), ...parseEach(texts, parseRequestText)];
    const feed = new Feed();
    for (const build of ['queued', 'started']) feed.publish(JSON.stringify({ build }));
    world.clock.after(3000, () => {
      feed.publish(JSON.stringify({ build: 'passed' }));
      world.mark('server', 'got', { text: 'the build passes' });
    });
    await sendInTurn(world, linkToFeed(world, feed), requests);
  },
};

/** The reply to the reader's poll, and the ids of the events in it. */
function secondPoll(history: History): { response: Message | undefined; ids: unknown[] } {
  const [, request] = requestsTo(history, 'GET', '/api/poll');
  need(request, 'You haven’t sent a `GET` to `/api/poll` yet.');
  needAccepted(history, request);
  const response = responseTo(history, request);
  const page = tryParse(response?.text ?? '');
  need(isObject(page) && Array.isArray(page.events), 'The server hasn’t replied after ten seconds.', request);
  return { response, ids: page.events.filter(isObject).map(({ id }) => id) };
}

export const pollWithACursor: Challenge = {
  id: 'poll-with-a-cursor',
  title: 'Get the next event with one poll',
  lesson: 'polling',
  task: 'Your first poll returned two events about a build, and the build will finish in a few seconds. Your second poll just gets the same two events again. Change its URL so that it skips the old events and waits for the new one. This server accepts a `wait` parameter, in seconds.',
  stage: pollABuild,
  boxes: [
    { label: 'Your second poll', start: 'GET /api/poll?after=0', solution: 'GET /api/poll?after=2&wait=8' },
  ],
  goals: [
    {
      text: 'You don’t get any event twice',
      check(history) {
        const { response, ids } = secondPoll(history);
        need(
          !ids.includes(1) && !ids.includes(2),
          'The reply repeats an event from your first poll.',
          response,
        );
      },
    },
    {
      text: 'The reply says that the build passed',
      check(history) {
        const { response, ids } = secondPoll(history);
        need(ids.includes(3), 'The server replied before the build had finished.', response);
      },
    },
  ],
  hints: [
    'Select the first reply in the diagram. Its `cursor` is the id of the last event that you received.',
    'Send that cursor back as `after`. The server then leaves out the events that you already have.',
    'Add `&wait=8` to make it a long poll. The server then holds your request for up to 8 seconds.',
  ],
  moral:
    'The cursor stops repeats, and waiting stops empty replies. A long-polling client sends this same request in a loop.',
};

/** Sends each box without waiting for the previous response to end, and hangs up a second after the last. */
const askFeedAtOnce: Stage = {
  side: 'client',
  async play(world, texts) {
    const http = linkToFeed(world, new Feed());
    const leaving = new AbortController();
    for (const request of parseEach(texts, parseRequestText)) {
      void http({ ...request, signal: leaving.signal })
        .then(textOf)
        .catch((error: unknown) => leaving.signal.aborted || unlessExpected(error));
      await sleep(world.clock, 2 * TURN_MS);
    }
    await sleep(world.clock, 1000);
    leaving.abort();
  },
};

const HELLO = `Content-Type: ${JSON_TYPE}\n\n{"text": "hello"}`;

export const listenAndSend: Challenge = {
  id: 'listen-and-send',
  title: 'Listen on a stream, send with REST',
  lesson: 'rest-vs-sse',
  task: 'A chat client tries to send `hello` over its event stream, and fails. This server streams events from `/api/events` and accepts new ones at `/api/publish`. Use two requests to send the message and see it come back on the stream.',
  stage: askFeedAtOnce,
  boxes: [
    { label: 'First request', start: `POST /api/events\n${HELLO}`, solution: 'GET /api/events' },
    { label: 'Second request', start: '', solution: `POST /api/publish\n${HELLO}` },
  ],
  goals: [
    {
      text: 'You open the event stream',
      check: ({ messages }) =>
        need(
          messages.some((message) => message.part === 'response' && isEventStream(message.head.headers)),
          'None of the responses is an event stream.',
        ),
    },
    {
      text: 'The server accepts your message',
      check(history) {
        const [request] = requestsTo(history, 'POST', '/api/publish');
        need(request, 'You haven’t sent a `POST` to `/api/publish` yet.');
        needAccepted(history, request);
      },
    },
    {
      text: '`hello` comes back on the stream',
      check: ({ messages }) =>
        need(
          messages.some(({ part, text }) => part === 'chunk' && text.includes('hello')),
          'No event contains `hello`. The stream has to be open before you send it.',
        ),
    },
  ],
  hints: [
    'An event stream only goes from the server to the client. You open it with a `GET` that has no body.',
    'Make the first request `GET /api/events`. Then send the JSON in a separate `POST` to `/api/publish`.',
  ],
  moral:
    'Most real-time apps use both. They send actions as ordinary requests, and receive updates on a stream.',
};
