import type { Demo } from '@/lib/sim/demo';
import { latencyKnob } from '../parts/knobs';
import { STREAMABLE } from '../parts/strain';
import { startHeartbeat } from './heartbeat';
import { startLostReply } from './lost-reply';
import { CHART, FILE_BOARD, stories } from './stories';
import { startStorm } from './storm';

export const retries: Demo = {
  id: 'retries',
  version: 1,
  title: 'Timeouts and retries',
  summary: 'Send three crowds into one outage, lose a reply, and notice a server that has fallen silent.',
  lesson: 'resilience',
  revisions: STREAMABLE,
  simplified:
    'Crowds send real calls that are counted, not drawn, and each shares one MCP client. One caller is recorded. Work time is modelled, with a worker for every ten clients. Cuts are noticed at once.',
  knobs: {
    timeoutMs: { label: 'Give up after', min: 100, max: 2000, step: 50, initial: 400, unit: 'ms' },
    waitMs: { label: 'First wait', min: 100, max: 600, step: 50, initial: 400, unit: 'ms' },
    clients: { label: 'Clients in each crowd', min: 10, max: 600, step: 10, initial: 20 },
    outageMs: { label: 'Outage', min: 0, max: 4000, step: 100, initial: 2000, unit: 'ms' },
    workMs: { label: 'Work per call', min: 20, max: 300, step: 10, initial: 100, unit: 'ms' },
    retrying: {
      label: 'Retry',
      options: { all: 'Every call', hinted: 'Only if marked safe' },
      initial: 'all',
    },
    latencyMs: latencyKnob(40),
  },
  actions: {
    storm: { label: 'Call during an outage', tone: 'primary', unless: 'storming' },
    append: { label: 'Append a line', unless: 'writing' },
    write: { label: 'Write the whole file', unless: 'writing' },
    ping: { label: 'Send ping' },
    watch: { label: 'Watch for a heartbeat', toggle: 'watching' },
    silence: { label: 'Silence the server', tone: 'fault', toggle: 'silent' },
  },
  views: [CHART, { type: 'sequence' }, FILE_BOARD, { type: 'inspector' }],
  notes: {
    waits: { text: 'waits {ms} ms' },
    unsure: { text: 'does not know if it ran', fault: true },
    file: { text: 'writes {heading}' },
    silent: { text: 'falls silent', fault: true },
    awake: { text: 'answers again' },
    presumed: { text: 'gives it up for dead', fault: true },
  },
  stories,

  start(world) {
    world.cast(
      { id: 'client', name: 'Client', role: 'client' },
      { id: 'server', name: 'Server', role: 'server' },
      { id: 'orders', name: 'Orders', role: 'server' },
      { id: 'remote', name: 'Remote', role: 'server' },
    );
    return { ...startLostReply(world), ...startHeartbeat(world), ...startStorm(world) };
  },
};
