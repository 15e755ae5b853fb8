import { defineDemo } from '@/lib/sim/define-demo';
import { marksNamed } from '@/lib/trace/history';
import { peakOf, sumOf } from '@/lib/trace/samples';
import { counted, STREAMABLE } from '../parts/servers/server-load';
import { startHeartbeat } from './heartbeat';
import { KNOBS } from './knobs';
import { LINE, startLostReply } from './lost-reply';
import { POLICIES, startStorm } from './storm';
import { CHART, FILE_BOARD } from './views';

export default defineDemo({
  id: 'retries',
  version: 1,
  title: 'Timeouts and retries',
  summary:
    'Compare three ways to retry after an outage, lose a reply, and notice a server that has gone silent.',
  lesson: 'resilience',
  revisions: STREAMABLE,
  simplified:
    'The groups of clients send real calls, but those are only counted, and each group shares one MCP client. A call’s work is just a wait, with one worker for every ten clients. A broken connection is noticed at once.',
  knobs: KNOBS,
  views: [CHART, { type: 'sequence' }, FILE_BOARD, { type: 'inspector' }],
  notes: {
    waits: { text: 'waits {ms} ms' },
    unsure: { text: 'can’t tell if it ran', fault: true },
    file: { text: 'writes {heading}' },
    silent: { text: 'goes silent', fault: true },
    awake: { text: 'answers again' },
    presumed: { text: 'assumes that it’s dead', fault: true },
  },
  panes: { chart: CHART, file: FILE_BOARD },

  start(world) {
    world.cast(
      { id: 'client', name: 'Client', role: 'client' },
      { id: 'server', name: 'Server', role: 'server' },
      { id: 'orders', name: 'Order server', role: 'server', icon: 'database' },
      { id: 'remote', name: 'Remote server', role: 'server', icon: 'cloud' },
    );
    return { world, writeWith: startLostReply(world), ...startHeartbeat(world), storm: startStorm(world) };
  },

  actions: {
    storm: {
      label: 'Call during an outage',
      tone: 'primary',
      unless: 'storming',
      run: ({ storm }) => storm.on(),
    },
    append: { label: 'Append a line', unless: 'writing', run: ({ writeWith }) => writeWith('append_file') },
    write: {
      label: 'Write the whole file',
      unless: 'writing',
      run: ({ writeWith }) => writeWith('write_file'),
    },
    ping: { label: 'Send ping', run: ({ ping }) => ping() },
    watch: {
      label: 'Watch for a heartbeat',
      toggle: 'watching',
      set: ({ watching }, on) => watching.set(on),
    },
    silence: {
      label: 'Silence the server',
      tone: 'fault',
      toggle: 'silent',
      set({ world, remote }, silent) {
        remote.silent = silent;
        world.setState({ silent });
        world.mark('remote', silent ? 'silent' : 'awake');
      },
    },
  },

  moments: {
    counted,
    // The client hangs up as it gives up, so the step waits for those last messages to arrive.
    gaveUpListening: () => (history, _afterMs, endMs) =>
      marksNamed(history, 'presumed').length > 0 ? { at: endMs } : undefined,
  },
  values: {
    anyRetries: ({ history }) => POLICIES.some((policy) => sumOf(history, `${policy}Retry`) > 0),
    fixedPeak: ({ history }) => peakOf(history, 'fixedRetry'),
    backoffPeak: ({ history }) => peakOf(history, 'doublingRetry'),
    jitterPeak: ({ history }) => peakOf(history, 'jitterRetry'),
    gaveUp: ({ history }) => POLICIES.reduce((sum, policy) => sum + sumOf(history, `${policy}Lost`), 0),
    linesInFile: ({ history }) =>
      String(marksNamed(history, 'file').at(-1)?.data?.text).split(LINE).length - 1,
    silentForMs: ({ history, at }) =>
      (marksNamed(history, 'presumed')[0]?.at ?? at) - (marksNamed(history, 'silent')[0]?.at ?? 0),
  },
});
