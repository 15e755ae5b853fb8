import { JSON_TYPE, type Http } from '@/lib/protocol/http';
import { followEventSource } from '@/lib/protocol/sse/client';
import type { Demo, World } from '@/lib/sim/demo';
import { bufferingProxy } from '@/lib/sim/faults';
import { MARK } from '@/lib/trace/format';
import { formatBytes, formatMs } from '@/lib/trace/units';
import { unlessExpected } from '../parts/expected';
import { startFeedServer } from '../parts/feed-server';
import { latencyKnob, linkFromKnobs } from '../parts/knobs';
import { createSwitch } from '../parts/switch';
import { stories } from './stories';

const KEEP_ALIVE_MS = 5000;

/** The browser's way to `host`: straight, or through a proxy. */
function layLink(world: World, host: Http): Http {
  const { network, knobs } = world;
  const link = {
    ...linkFromKnobs(world),
    chunkChars: Number(knobs.chunkChars),
    maxConnections: Number(knobs.connections),
  };
  world.cast({ id: 'client', name: 'Browser', role: 'client' });
  if (knobs.proxy !== 'none') world.cast({ id: 'proxy', name: 'Proxy', role: 'third' });
  world.cast({ id: 'server', name: 'Server', role: 'server' });
  if (knobs.proxy === 'none') return network.connect('client', 'server', host, link);
  const upstream = network.connect('proxy', 'server', host, linkFromKnobs(world));
  const proxy = bufferingProxy(upstream, Number(knobs.bufferBytes), (bytes) =>
    world.mark('proxy', 'holding', { size: formatBytes(bytes) }),
  );
  return network.connect('client', 'proxy', proxy, link);
}

export const sseStream: Demo = {
  id: 'sse-stream',
  version: 1,
  title: 'An event stream, byte by byte',
  summary: 'Watch bytes become events. Then split them, cut them, buffer them and run out of connections.',
  lesson: 'sse',
  revisions: [],
  simplified:
    'The proxy’s buffer is modelled, and far smaller than a real one. HTTP/2 changes only the limit here, not the framing.',
  knobs: {
    chunkChars: { label: 'Chunks', options: { 0: 'Whole', 16: 'Split' }, initial: '0' },
    replay: { label: 'Server replays', options: { yes: 'Yes', no: 'No' }, initial: 'yes' },
    proxy: {
      label: 'Proxy',
      options: { none: 'None', buffers: 'Buffers', told: 'Told not to' },
      initial: 'none',
    },
    bufferBytes: { label: 'Buffer', min: 32, max: 512, step: 32, initial: 128, unit: 'bytes' },
    connections: { label: 'Limit', options: { 6: '6 (HTTP/1.1)', 100: '100 (HTTP/2)' }, initial: '6' },
    latencyMs: latencyKnob(40),
  },
  actions: {
    connect: { label: 'Connect', unless: 'connected' },
    disconnect: { label: 'Disconnect', when: 'connected' },
    publish: { label: 'Publish an event', tone: 'primary' },
    named: { label: 'Publish a named event' },
    cut: { label: 'Cut the stream', tone: 'fault', when: 'connected' },
    openTab: { label: 'Open another tab' },
    closeTab: { label: 'Close a tab', when: 'tabs' },
    fetch: { label: 'Make a plain request' },
  },
  views: [{ type: 'sequence' }, { type: 'stream', actor: 'client' }],
  notes: {
    [MARK.published]: { text: 'event {id} published' },
    lost: { text: 'tries again in {wait}' },
    holding: { text: 'holding {size}', fault: true },
    queued: { text: '{request} waits: {open} connections busy', fault: true },
  },
  stories,

  start(world) {
    const { clock, network, knobs } = world;
    const server = startFeedServer(world, {
      keepAliveMs: KEEP_ALIVE_MS,
      replay: knobs.replay === 'yes',
      unbuffered: knobs.proxy !== 'buffers',
    });
    const http = layLink(world, server.host);
    const follow = (signal: AbortSignal): Promise<unknown> =>
      followEventSource({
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
    const stream = createSwitch(world, 'connected', follow);
    const tabs: AbortController[] = [];

    return {
      connect: stream.on,
      disconnect: stream.off,
      publish: server.publish,
      named: () =>
        server.feed.publish(JSON.stringify({ eventsSoFar: server.feed.lastId }, null, 1), 'summary'),
      cut: () => network.cut('client'),
      openTab() {
        const tab = new AbortController();
        tabs.push(tab);
        world.setState({ tabs: true });
        return follow(tab.signal);
      },
      closeTab() {
        tabs.shift()?.abort();
        world.setState({ tabs: tabs.length > 0 });
      },
      fetch: () =>
        http({ method: 'GET', url: '/api/poll', headers: { Accept: JSON_TYPE } }).catch(unlessExpected),
    };
  },
};
