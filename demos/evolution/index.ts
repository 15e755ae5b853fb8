import type { Demo } from '@/lib/sim/demo';
import { createApi } from '@/mocks/api';
import { inPage } from '@/mocks/in-page';
import { Project } from '@/mocks/project';
import { unlessExpected } from '../parts/expected';
import { latencyKnob, linkFromKnobs } from '../parts/knobs';
import { seededIds } from '../parts/rpc-server';
import { createSwitch } from '../parts/switch';
import { CLIENTS } from './clients';
import { stories } from './stories';

const WATCHED = 'README.md';

export const evolution: Demo = {
  id: 'evolution',
  version: 1,
  title: 'One job, four ways',
  summary: '“Tell me when this file changes”, done by polling, SSE, JSON-RPC and MCP.',
  lesson: 'overview',
  revisions: [],
  knobs: {
    way: {
      label: 'Done by',
      options: { polling: 'Polling', sse: 'SSE', rpc: 'JSON-RPC', mcp: 'MCP' },
      initial: 'polling',
    },
    latencyMs: latencyKnob(40),
  },
  actions: {
    change: { label: 'Change the file', tone: 'primary' },
    cut: { label: 'Cut the connection', tone: 'fault' },
    watch: { label: 'Watch', toggle: 'watching' },
  },
  views: [{ type: 'sequence' }, { type: 'inspector' }],
  notes: { edited: { text: '{path} changes' }, heard: { text: 'knows that {path} changed' } },
  stories,

  start(world) {
    const { clock, network, knobs } = world;
    world.cast(
      { id: 'client', name: 'Client', role: 'client' },
      { id: 'server', name: 'Server', role: 'server' },
    );
    const project = new Project();
    const http = network.connect(
      'client',
      'server',
      inPage(createApi(clock, seededIds(world), project), clock),
      linkFromKnobs(world),
    );
    const watch = CLIENTS[knobs.way as keyof typeof CLIENTS];
    const changed = (): void => world.mark('client', 'heard', { path: WATCHED });
    return {
      watch: createSwitch(world, 'watching', (signal) =>
        watch({ http, clock, signal, path: WATCHED, changed }).catch(unlessExpected),
      ).set,
      change() {
        world.mark('server', 'edited', { path: WATCHED });
        project.edit(WATCHED);
      },
      cut: () => network.cut(),
    };
  },
};
