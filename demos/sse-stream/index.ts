import { sleep } from '@/lib/protocol/clock';
import { JSON_TYPE, type Http } from '@/lib/protocol/http';
import { followEventSource } from '@/lib/protocol/sse/client';
import { defineDemo, type KnobsOf } from '@/lib/sim/define-demo';
import type { Knob, View, World } from '@/lib/sim/demo';
import { bufferingProxy } from '@/lib/sim/faults';
import { MARK } from '@/lib/trace/format';
import { formatBytes, formatMs } from '@/lib/trace/units';
import { startFeedServer } from '../parts/servers/feed-server';
import { latencyKnob, linkFromKnobs } from '../parts/network/knobs';
import { createSwitch } from '../parts/clients/switch';
import { CONNECTIONS, notifications } from '../parts/views/lanes';
import { moments } from './moments';
import { values } from './values';

const KEEP_ALIVE_MS = 5000;
/** Modelled: longer than the stream's `retry`, so that the browser comes back too soon. */
const RESTART_MS = 4000;

const KNOBS = {
  chunkChars: { label: 'Chunks', options: { 0: 'Whole', 16: 'Split' }, initial: '0' },
  replay: { label: 'Server replays', options: { yes: 'Yes', no: 'No' }, initial: 'yes' },
  proxy: {
    label: 'Proxy',
    options: { none: 'None', buffers: 'Buffers', told: 'Buffering off' },
    initial: 'none',
  },
  bufferBytes: { label: 'Buffer', min: 32, max: 512, step: 32, initial: 128, unit: 'bytes' },
  connections: { label: 'Protocol', options: { 6: 'HTTP/1.1', 100: 'HTTP/2' }, initial: '6' },
  latencyMs: latencyKnob(40),
} satisfies Record<string, Knob>;

const STREAM: View = { type: 'stream', actor: 'client' };

/** Connects the browser to `host`, directly or through a proxy. */
function connectBrowser(world: World<KnobsOf<typeof KNOBS>>, host: Http): Http {
  const { network, knobs } = world;
  const link = {
    ...linkFromKnobs(world),
    chunkChars: Number(knobs.chunkChars),
    maxConnections: Number(knobs.connections),
  };
  world.cast({ id: 'client', name: 'Browser', role: 'client', icon: 'browser' });
  if (knobs.proxy !== 'none') world.cast({ id: 'proxy', name: 'Proxy', role: 'third', icon: 'proxy' });
  world.cast({ id: 'server', name: 'Server', role: 'server' });
  world.mark('client', 'connectionLimit', { limit: link.maxConnections });
  if (knobs.proxy === 'none') return network.connect('client', 'server', host, link);
  const upstream = network.connect('proxy', 'server', host, linkFromKnobs(world));
  const proxy = bufferingProxy(upstream, knobs.bufferBytes, (bytes) =>
    world.mark('proxy', 'holding', { size: formatBytes(bytes) }),
  );
  return network.connect('client', 'proxy', proxy, link);
}

export default defineDemo({
  id: 'sse-stream',
  version: 1,
  title: 'An event stream, byte by byte',
  summary:
    'Watch a stream of text turn into events. Then break it with a dropped connection, a proxy or too many tabs.',
  lesson: 'sse',
  revisions: [],
  simplified:
    'The browser’s EventSource, the sizes of chunks and buffers, and the restart are models. Both ends notice a dropped connection at once, which can take minutes on a real network. HTTP/2’s framing is left out.',
  knobs: KNOBS,
  views: [{ type: 'sequence' }, STREAM],
  panes: {
    stream: STREAM,
    screen: notifications('client'),
    connections: CONNECTIONS,
    delayMeters: { type: 'meters', actor: 'client', meters: ['events', 'meanDelayMs'] },
    connectionMeters: { type: 'meters', actor: 'client', meters: ['requests', 'open'] },
  },
  values,
  moments,
  notes: {
    [MARK.published]: { text: 'publishes event {id}' },
    lost: { text: 'will retry in {wait}' },
    refused: { text: 'gives up for good', fault: true },
    restarting: { text: 'is restarting', fault: true },
    ready: { text: 'is ready again' },
    tabOpened: { text: 'opens tab {tab}' },
    tabClosed: { text: 'closes tab {tab}' },
    holding: { text: 'holds back {size}', fault: true },
    queued: { text: '{request} must wait', fault: true },
  },

  start(world) {
    const { clock, knobs } = world;
    const server = startFeedServer(world, {
      keepAliveMs: KEEP_ALIVE_MS,
      replay: knobs.replay === 'yes',
      unbuffered: knobs.proxy !== 'buffers',
    });
    const outage = { endsAt: 0 };
    const http = connectBrowser(world, async (request) =>
      clock.now() < outage.endsAt ? { status: 503, headers: {}, body: '' } : server.host(request),
    );

    async function follow(signal: AbortSignal): Promise<void> {
      const ending = await followEventSource({
        http,
        clock,
        signal,
        url: '/api/events',
        onLost: (retryMs) => world.mark('client', 'lost', { wait: formatMs(retryMs) }),
        onEvent(event) {
          world.mark('client', MARK.dispatched, { ...event });
          world.mark('client', MARK.received, { id: Number(event.lastEventId) });
        },
      });
      if (ending === 'refused') world.mark('client', 'refused');
    }
    const stream = createSwitch(world, 'connected', follow);
    const tabs = { open: [] as AbortController[], everOpened: 0 };
    return { world, server, outage, http, follow, stream, tabs };
  },

  actions: {
    connect: { label: 'Connect', unless: 'connected', run: ({ stream }) => stream.on() },
    disconnect: { label: 'Disconnect', when: 'connected', run: ({ stream }) => stream.off() },
    publish: { label: 'Publish an event', tone: 'primary', run: ({ server }) => server.publish() },
    keyed: {
      label: 'Name it in the JSON',
      run: ({ server }) => server.feed.publish('{"event":"build","ok":true}'),
    },
    named: {
      label: 'Name it in a field',
      run: ({ server }) => server.feed.publish('{"ok":true,\n"tests":12}', 'build'),
    },
    cut: {
      label: 'Cut the stream',
      tone: 'fault',
      when: 'connected',
      run: ({ world }) => world.network.cut('client'),
    },
    restart: {
      label: 'Restart the server',
      tone: 'fault',
      async run({ world, outage }) {
        outage.endsAt = world.clock.now() + RESTART_MS;
        world.mark('server', 'restarting');
        world.network.cut();
        await sleep(world.clock, RESTART_MS);
        if (world.clock.now() >= outage.endsAt) world.mark('server', 'ready');
      },
    },
    openTab: {
      label: 'Open another tab',
      run({ world, tabs, follow }) {
        const tab = new AbortController();
        tabs.open.push(tab);
        world.setState({ tabs: true });
        world.mark('client', 'tabOpened', { tab: ++tabs.everOpened });
        return follow(tab.signal);
      },
    },
    closeTab: {
      label: 'Close a tab',
      when: 'tabs',
      run({ world, tabs }) {
        const oldest = tabs.open.shift();
        if (!oldest) return;
        world.mark('client', 'tabClosed', { tab: tabs.everOpened - tabs.open.length });
        oldest.abort();
        world.setState({ tabs: tabs.open.length > 0 });
      },
    },
    fetch: {
      label: 'Make a plain request',
      run: ({ http }) => http({ method: 'GET', url: '/api/poll', headers: { Accept: JSON_TYPE } }),
    },
  },
});
