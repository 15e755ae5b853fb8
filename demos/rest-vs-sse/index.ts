import { postJson, type Http } from '@/lib/protocol/http';
import { defineDemo } from '@/lib/sim/define-demo';
import { feedFollower, feedPoller, startFeedServer } from '../parts/servers/feed-server';
import { latencyKnob, linkFromKnobs } from '../parts/network/knobs';
import { eventsReach, lanes, notifications } from '../parts/views/lanes';
import { createSwitch } from '../parts/clients/switch';
import { values } from './values';

const ONCE = { actor: 'once', detail: 'asks when you refresh' };
const POLL = { actor: 'poll', detail: 'asks every {intervalMs}' };
const STREAM = { actor: 'stream', detail: 'one open stream' };
const PAGE_AND_POLLER = [
  { actor: 'once', detail: 'your page acts' },
  { actor: 'stream', detail: 'your page listens' },
  { actor: 'poll', detail: 'someone else' },
];

export default defineDemo({
  id: 'rest-vs-sse',
  version: 1,
  title: 'Ask or be told',
  summary:
    'Compare a single REST call, polling and a stream. All three use the same network and wait for the same events.',
  lesson: 'rest-vs-sse',
  revisions: [],
  simplified:
    'The byte counts include only the headers and bodies that you can see in the messages. Opening a connection is free here, and the server answers instantly. Both ends notice a dropped connection at once, which can take minutes on a real network.',
  knobs: {
    intervalMs: { label: 'Poll every', min: 500, max: 10_000, step: 500, initial: 3000, unit: 'ms' },
    latencyMs: latencyKnob(150),
  },
  views: [lanes([ONCE, POLL, STREAM], 'requests', 'events', 'empty', 'bytes', 'meanDelayMs', 'heldMs')],
  panes: {
    screens: {
      ...notifications('once', 'poll', 'stream'),
      button: { action: 'ask', label: 'Refresh' },
    },
    dropScreens: notifications('poll', 'stream'),
    compare: lanes([ONCE, POLL, STREAM], 'requests', 'meanDelayMs', 'heldMs'),
    act: lanes(PAGE_AND_POLLER, 'requests', 'events', 'meanDelayMs'),
    sprint: lanes([ONCE, STREAM], 'requests', 'events', 'meanDelayMs'),
    glance: lanes(
      [ONCE, STREAM].map((lane) => ({ ...lane, unhurried: true })),
      'requests',
      'bytes',
      'heldMs',
    ),
    held: { type: 'board', title: 'Open responses', picture: 'open-responses', mark: '', empty: '' },
    drops: lanes([POLL, STREAM], 'events', 'bytes', 'meanDelayMs'),
  },
  values,
  moments: { eventsReach },

  start(world) {
    const { network, knobs } = world;
    world.cast(
      { id: 'once', name: 'REST call', role: 'client' },
      { id: 'poll', name: 'REST, polled', role: 'client' },
      { id: 'stream', name: 'SSE', role: 'client' },
      { id: 'server', name: 'Server', role: 'server' },
    );
    const server = startFeedServer(world);
    const link = (actor: string): Http => network.connect(actor, 'server', server.host, linkFromKnobs(world));
    const rest = link('once');
    const once = feedPoller(world, 'once', rest);
    const poller = feedPoller(world, 'poll', link('poll'));
    const poll = createSwitch(world, 'poll', (signal) => poller.pollEvery(knobs.intervalMs, signal));
    const stream = createSwitch(world, 'stream', feedFollower(world, 'stream', link('stream')));
    // A visitor has a new client of each kind, and never closes the tab.
    const visit = (): Promise<unknown> =>
      Promise.all([
        feedPoller(world, 'once', link('once')).ask(),
        feedFollower(world, 'stream', link('stream'))(new AbortController().signal),
      ]);
    return { network, server, rest, once, poll, stream, visit, comments: 0 };
  },

  actions: {
    ask: { label: 'Make one REST call', tone: 'primary', run: ({ once }) => once.ask() },
    act: {
      label: 'Post a comment',
      run: (state) => state.rest(postJson('/api/publish', JSON.stringify({ comment: ++state.comments }))),
    },
    visit: { label: 'Add a visitor', run: ({ visit }) => visit() },
    publish: { label: 'Publish an event', run: ({ server }) => server.publish() },
    cut: { label: 'Drop connections', tone: 'fault', run: ({ network }) => network.cut() },
    poll: { label: 'Poll', toggle: 'poll', set: ({ poll }, on) => poll.set(on) },
    stream: { label: 'Stream', toggle: 'stream', set: ({ stream }, on) => stream.set(on) },
  },
});
