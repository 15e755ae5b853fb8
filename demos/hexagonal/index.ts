import { ErrorCode } from '@/lib/protocol/jsonrpc/message';
import { REVISIONS } from '@/lib/protocol/mcp/revisions';
import { defineDemo } from '@/lib/sim/define-demo';
import { describe, shorten } from '@/lib/trace/describe';
import { startLine } from '@/lib/trace/http-text';
import { select, type Selector } from '@/lib/trace/select';
import { createLibrary } from '@/servers/prompt-library/core/library';
import { startPostgres } from '@/servers/postgres/shared-postgres';
import { latencyKnob } from '../parts/network/knobs';
import { createSwitch } from '../parts/clients/switch';
import { runContract } from './contract';
import { connectDrivers } from './drivers';
import { tapStore } from './ports';
import { showStore, STORES, WATCHED } from './stores';
import { PANES } from './views';

const INJECTION = "'); DROP TABLE prompts; --";
const TEMPLATE = 'Find the bugs in {{code}}.';
const VALUES = { code: 'tide.js' };

export default defineDemo({
  id: 'hexagonal',
  version: 1,
  title: 'One core, many adapters',
  summary:
    'Call one prompt library through MCP or REST, and store its data in memory, files or a real Postgres.',
  lesson: 'hexagonal',
  revisions: REVISIONS,
  simplified:
    'Function calls are slowed down so that you can see them. All the adapters share one core, although a real stdio server would be a separate process. The files are in memory, and Postgres runs in this page.',
  knobs: { store: { label: 'Store', options: STORES, initial: 'files' }, latencyMs: latencyKnob(40) },
  views: [PANES.hexagon, { type: 'inspector' }, PANES.store, PANES.contract],
  panes: PANES,
  notes: {
    plugged: { text: 'is plugged in' },
    damaged: { text: '{how}', fault: true },
    tested: { text: '{store} passes {passed} of {total}' },
  },

  async prepare({ store }, report) {
    if (store === 'postgres') await startPostgres(report);
  },

  start(world) {
    world.cast(
      { id: 'host', name: 'AI app', role: 'client', icon: 'chat' },
      { id: 'app', name: 'Web app', role: 'client', icon: 'browser' },
      { id: 'stdio', name: 'MCP stdio', role: 'server', icon: 'adapter' },
      { id: 'http', name: 'MCP HTTP', role: 'server', icon: 'adapter' },
      { id: 'rest', name: 'REST', role: 'server', icon: 'adapter' },
      { id: 'core', name: 'Core', role: 'server', icon: 'code' },
      { id: 'contract', name: 'Contract test', role: 'client' },
      { id: 'memory', name: 'Memory', role: 'server', icon: 'adapter' },
      { id: 'files', name: 'JSON files', role: 'server', icon: 'adapter' },
      { id: 'postgres', name: 'SQL', role: 'server', icon: 'adapter' },
      { id: 'disk', name: 'Disk', role: 'third', icon: 'files' },
      { id: 'database', name: 'Postgres', role: 'third', icon: 'database' },
    );
    const storeId = world.knobs.store;
    const { store, damage } = WATCHED[storeId](world);
    showStore(world, storeId);
    const drivers = connectDrivers(world, createLibrary(tapStore(world, 'core', storeId, store)));
    const bug = { planted: false };
    const testing = createSwitch(world, 'testing', () => runContract(world, bug.planted));
    return { world, drivers, damage, bug, testing };
  },

  actions: {
    stdio: { label: 'Plug in stdio', unless: 'stdio', run: ({ drivers }) => drivers.plugIn('stdio') },
    http: { label: 'Plug in HTTP', unless: 'http', run: ({ drivers }) => drivers.plugIn('http') },
    rest: { label: 'Plug in REST', unless: 'rest', run: ({ drivers }) => drivers.plugIn('rest') },
    save: {
      label: 'Save',
      field: { label: 'name', initial: 'bugs' },
      run: ({ drivers }, name) => drivers.caller.save({ name, template: TEMPLATE }),
    },
    write: {
      label: 'Save as draft',
      field: { label: 'template', initial: INJECTION },
      run: ({ drivers }, template) => drivers.caller.save({ name: 'draft', template }),
    },
    get: {
      label: 'Get',
      field: { label: 'name', initial: 'review' },
      run: ({ drivers }, name) => drivers.caller.get(name, VALUES),
    },
    list: { label: 'List', run: ({ drivers }) => drivers.caller.list() },
    contract: { label: 'Run the contract', unless: 'testing', run: ({ testing }) => testing.on() },
    bug: {
      label: 'Plant a bug in Memory',
      toggle: 'bug',
      set({ world, bug }, on) {
        bug.planted = on;
        world.setState({ bug: on });
      },
    },
    damage: { label: 'Damage the store', tone: 'fault', run: ({ damage }) => damage() },
  },

  values: {
    /** The step's function call, or what it returned. */
    call: ({ message }) => (message && 'name' in message ? shorten(message.name) : undefined),
    threw: ({ message }) => message && describe(message).fault,
    status: ({ message }) => (message?.part === 'response' ? startLine(message.head) : undefined),
    damageAnswer({ history }) {
      const replied = (how: Selector): boolean =>
        select(history, { replyTo: 'prompts/get', ...how }).length > 0;
      if (replied({ json: { error: { code: ErrorCode.internal } } })) return 2;
      if (replied({ outcome: 'error' })) return 1;
      return replied({ outcome: 'tool-error' }) ? 3 : 0;
    },
  },
});
