import { defineDemo } from '@/lib/sim/define-demo';
import type { Board } from '@/lib/sim/views';
import { STREAMABLE } from '../parts/servers/server-load';
import { startBatches, WAYS } from './batches';
import { KNOBS } from './knobs';
import { startReads } from './reads';
import { moments, values } from './story-values';

const COSTS: Board = {
  type: 'board',
  title: 'Cost of the reads',
  mark: 'cost',
  empty: 'Nothing measured yet.',
  picture: 'read-costs',
};

export default defineDemo({
  id: 'caching',
  version: 1,
  title: 'Caches and batches',
  summary:
    'Reuse a result for as long as the server allows, drop it when it changes, and measure what a batch saves.',
  lesson: 'resilience',
  revisions: STREAMABLE,
  simplified:
    'The cache is part of an app that two users share. Fixed strings stand in for their access tokens. Bytes are counted as HTTP/1.1 text, with no compression.',
  knobs: KNOBS,
  views: [{ type: 'sequence' }, { type: 'inspector' }, COSTS],
  notes: {
    edited: { text: 'now has version {version}' },
    dropped: { text: 'drops its copy' },
    stale: { text: 'out of date', fault: true },
    leaked: { text: 'someone else’s data', fault: true },
  },
  panes: { costs: COSTS },

  start(world) {
    world.cast(
      { id: 'viewer', name: 'Viewer', role: 'client', icon: 'person' },
      { id: 'editor', name: 'Editor', role: 'client', icon: 'person' },
      { id: 'cache', name: 'Cache', role: 'third', icon: 'cache' },
      { id: 'server', name: 'Server', role: 'server' },
    );
    return { ...startReads(world), readAll: startBatches(world) };
  },

  actions: {
    read: { label: 'Read the file', tone: 'primary', run: ({ readFile }) => readFile('editor') },
    change: { label: 'Change the file', tone: 'fault', run: ({ changeFile }) => changeFile() },
    call: { label: 'Call a tool', run: ({ callTool }) => callTool('editor') },
    subscribe: {
      label: 'Subscribe',
      toggle: 'subscribed',
      set: ({ subscription }, on) => subscription.set(on),
    },
    readAsViewer: { label: 'Viewer reads the file', run: ({ readFile }) => readFile('viewer') },
    account: { label: 'Editor’s account', run: ({ readAccount }) => readAccount('editor') },
    accountAsViewer: { label: 'Viewer’s account', run: ({ readAccount }) => readAccount('viewer') },
    serial: { label: WAYS.serial, run: ({ readAll }) => readAll('serial') },
    parallel: { label: WAYS.parallel, run: ({ readAll }) => readAll('parallel') },
    batch: { label: WAYS.batch, run: ({ readAll }) => readAll('batch') },
  },

  moments,
  values,
});
