import { sleep } from '@/lib/protocol/clock';
import type { Http } from '@/lib/protocol/http';
import { defineDemo } from '@/lib/sim/define-demo';
import { slowServer } from '@/lib/sim/faults';
import { MARK } from '@/lib/trace/format';
import { feedFollower, feedPoller, startFeedServer } from '../parts/servers/feed-server';
import { JITTER_KNOB, latencyKnob, linkFromKnobs } from '../parts/network/knobs';
import { CONNECTIONS, lanes, notifications } from '../parts/views/lanes';
import { createSwitch } from '../parts/clients/switch';
import { moments, values } from './values';

const BROWSER_CONNECTIONS = 6;
const AUTO_GAP_MS = 4000;
const BURST_GAP_MS = 100;

const SHORT = { actor: 'short', detail: 'asks every {intervalMs}' };
const LONG = { actor: 'long', detail: 'held up to {timeoutMs}' };
const ALL = [SHORT, LONG, { actor: 'sse', detail: 'one open stream' }];

export default defineDemo({
  id: 'polling-race',
  version: 1,
  title: 'The polling race',
  summary:
    'Short polling, long polling and SSE wait for the same events. See which gets them first, and what that costs.',
  lesson: 'polling',
  revisions: [],
  simplified:
    'The byte counts include only the headers and bodies that you can see in the messages. The slow server is a model: it gives each client one worker, which takes a fixed time for each request.',
  notes: {
    [MARK.published]: { text: 'event {id} is published' },
    queued: { text: 'every connection is busy, so a poll has to wait', fault: true },
  },
  knobs: {
    intervalMs: { label: 'Poll every', min: 500, max: 10_000, step: 500, initial: 3000, unit: 'ms' },
    timeoutMs: { label: 'Hold up to', min: 1000, max: 30_000, step: 1000, initial: 8000, unit: 'ms' },
    latencyMs: latencyKnob(150),
    jitterMs: JITTER_KNOB,
    workMs: { label: 'Time to answer (modelled)', min: 0, max: 5000, step: 250, initial: 0, unit: 'ms' },
    timer: { label: 'Next poll', options: { wait: 'After the reply', beat: 'setInterval' }, initial: 'wait' },
  },
  views: [lanes(ALL, 'requests', 'events', 'empty', 'efficiency', 'bytes', 'meanDelayMs')],
  panes: {
    shortScreen: notifications('short'),
    longScreen: notifications('long'),
    screens: notifications('short', 'long', 'sse'),
    connections: CONNECTIONS,
    race: lanes(ALL, 'requests', 'empty', 'meanDelayMs'),
    short: lanes([SHORT], 'requests', 'empty', 'meanDelayMs'),
    long: lanes([LONG], 'requests', 'empty', 'meanDelayMs'),
    burst: lanes(ALL, 'requests', 'events', 'efficiency'),
    cursors: lanes(ALL, 'requests', 'events', 'open'),
    lost: lanes([LONG], 'requests', 'events', 'open'),
    pileUp: lanes([{ actor: 'short', detail: 'timer set to {intervalMs}' }], 'requests', 'open', 'queued'),
  },
  values,
  moments,

  start(world) {
    const { clock, network, knobs } = world;
    world.cast(
      { id: 'short', name: 'Short polling', role: 'client' },
      { id: 'long', name: 'Long polling', role: 'client' },
      { id: 'sse', name: 'SSE', role: 'client' },
      { id: 'server', name: 'Server', role: 'server' },
    );
    const server = startFeedServer(world);
    // Each client has a worker of its own, or the race would go to whoever was first in line.
    const link = (actor: string): Http =>
      network.connect(actor, 'server', slowServer(server.host, clock, knobs.workMs), {
        ...linkFromKnobs(world),
        maxConnections: BROWSER_CONNECTIONS,
      });
    const short = feedPoller(world, 'short', link('short'));
    const long = feedPoller(world, 'long', link('long'));

    return {
      world,
      server,
      short: createSwitch(world, 'short', (signal) =>
        knobs.timer === 'beat'
          ? short.pollOnTheBeat(knobs.intervalMs, signal)
          : short.pollEvery(knobs.intervalMs, signal),
      ),
      long: createSwitch(world, 'long', (signal) => long.longPoll(knobs.timeoutMs, signal)),
      sse: createSwitch(world, 'sse', feedFollower(world, 'sse', link('sse'))),
      auto: createSwitch(world, 'auto', (signal) => server.keepPublishing(AUTO_GAP_MS, signal)),
    };
  },

  actions: {
    publish: { label: 'Publish an event', tone: 'primary', run: ({ server }) => server.publish() },
    burst: {
      label: 'Burst of 5',
      async run({ world, server }) {
        for (let sent = 0; sent < 5; sent++) {
          server.publish();
          await sleep(world.clock, BURST_GAP_MS);
        }
      },
    },
    cut: { label: 'Drop connections', tone: 'fault', run: ({ world }) => world.network.cut() },
    auto: { label: 'Auto-publish', toggle: 'auto', set: ({ auto }, on) => auto.set(on) },
    short: { label: 'Short polling', toggle: 'short', set: ({ short }, on) => short.set(on) },
    long: { label: 'Long polling', toggle: 'long', set: ({ long }, on) => long.set(on) },
    sse: { label: 'SSE', toggle: 'sse', set: ({ sse }, on) => sse.set(on) },
  },
});
