import { expect, test } from 'vitest';
import { readEvents } from '@/lib/protocol/sse/reader';
import { textOf } from '@/lib/protocol/http';
import { Feed } from './feed';
import { feedHandlers } from './feed-handlers';
import { inPage } from './in-page';
import { realClock } from './real-world';

function serve(published: number, json = '1') {
  const feed = new Feed();
  for (let count = 0; count < published; count++) feed.publish(json);
  const http = inPage(feedHandlers(feed, realClock), realClock);
  const get = (url: string, signal?: AbortSignal) => http({ method: 'GET', url, headers: {}, signal });
  return { get, poll: async (query: string) => JSON.parse(await textOf(await get(`/api/poll?${query}`))) };
}

test('the feed keeps the newest 1000 events, and tells a poller what it missed', async () => {
  const { events, missed, cursor } = await serve(1200).poll('after=50');
  expect([events.length, events[0].id, missed, cursor]).toEqual([1000, 201, 150, 1200]);
});

test('it keeps fewer when they are large, and pages them', async () => {
  const { events, missed, cursor } = await serve(20, `"${'x'.repeat(900_000)}"`).poll('after=0');
  expect([missed, events.length, cursor]).toEqual([12, 2, 14]);
});

test('a stream replays a backlog larger than its buffer, in order, after naming the gap', async () => {
  const closed = new AbortController();
  const heard: string[] = [];
  await readEvents(await serve(1200, `"${'x'.repeat(5000)}"`).get('/api/events?after=50', closed.signal), {
    onEvent({ id, event, data }) {
      heard.push(id ?? `${event} ${data}`);
      if (id === '1200') closed.abort();
    },
  });
  expect(heard).toEqual([
    'gap {"missed":150}',
    ...Array.from({ length: 1000 }, (_, index) => String(201 + index)),
  ]);
});

test('a cursor from before a restart gets all that there is', async () => {
  expect((await serve(2).poll('after=99&wait=30')).events).toHaveLength(2);
});

test.each(['after=-1', 'after=x', 'wait=61', 'wait=soon'])('%s is refused by name', async (query) => {
  expect((await serve(0).poll(query)).error).toContain(query.split('=')[0]);
});
