import type { Demo } from '@/lib/sim/demo';
import { latencyKnob } from '../parts/knobs';
import { STREAMABLE } from '../parts/strain';
import { startBatches, WAYS } from './batches';
import { startReads } from './reads';
import { COSTS, stories } from './stories';

export const caching: Demo = {
  id: 'caching',
  version: 1,
  title: 'Caches and batches',
  summary:
    'Keep a result for as long as the server allows, drop it on notice, and measure what a batch saves.',
  lesson: 'resilience',
  revisions: STREAMABLE,
  simplified:
    'The cache is part of an application that two users share. Fixed strings stand in for their access tokens. Bytes are counted as HTTP/1.1 text, with no compression.',
  knobs: {
    ttlMs: { label: 'ttlMs', min: 0, max: 10_000, step: 500, initial: 3000, unit: 'ms' },
    scope: {
      label: 'Account’s cacheScope',
      options: { private: 'private', public: 'public' },
      initial: 'private',
    },
    protocol: { label: 'Batch protocol', options: { mcp: 'MCP', rpc: 'Plain JSON-RPC' }, initial: 'mcp' },
    latencyMs: latencyKnob(40),
  },
  actions: {
    read: { label: 'Read the file', tone: 'primary' },
    change: { label: 'Change the file', tone: 'fault' },
    call: { label: 'Call a tool' },
    subscribe: { label: 'Subscribe', toggle: 'subscribed' },
    readAsViewer: { label: 'Viewer reads the file' },
    account: { label: 'Editor’s account' },
    accountAsViewer: { label: 'Viewer’s account' },
    serial: { label: WAYS.serial },
    parallel: { label: WAYS.parallel },
    batch: { label: WAYS.batch },
  },
  views: [{ type: 'sequence' }, { type: 'inspector' }, COSTS],
  notes: {
    edited: { text: 'now version {version}' },
    dropped: { text: 'drops its copy' },
    stale: { text: 'out of date', fault: true },
    leaked: { text: 'not its own', fault: true },
  },
  stories,

  start(world) {
    world.cast(
      { id: 'viewer', name: 'Viewer', role: 'client' },
      { id: 'editor', name: 'Editor', role: 'client' },
      { id: 'cache', name: 'Cache', role: 'third' },
      { id: 'server', name: 'Server', role: 'server' },
    );
    return { ...startReads(world), ...startBatches(world) };
  },
};
