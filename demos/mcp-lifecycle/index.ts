import { sleep } from '@/lib/protocol/clock';
import type { InputHandler } from '@/lib/protocol/mcp/client/link';
import { REVISIONS } from '@/lib/protocol/mcp/revisions';
import { defineDemo } from '@/lib/sim/define-demo';
import type { Dialog } from '@/lib/sim/demo';
import { mcpClient } from '../parts/servers/mcp';
import { createSwitch } from '../parts/clients/switch';
import { createUser } from '../parts/clients/user';
import { FUTURE } from './client-faults';
import { IDLE_MS, isLegacyRun, KNOBS, startServer, transportTo, withClientFaults } from './setup';
import { values } from './values';

export default defineDemo({
  id: 'mcp-lifecycle',
  version: 2,
  title: 'From first message to last',
  summary:
    'See how an MCP connection starts, with and without a handshake, and how it ends on each transport.',
  lesson: 'lifecycle',
  revisions: REVISIONS,
  simplified: `We named the states ourselves. Processes and signals are simulated, pipes are slowed down, and sessions expire in seconds. Version ${FUTURE} is made up.`,
  knobs: KNOBS,
  views: [{ type: 'sequence' }, { type: 'inspector' }],
  panes: {
    states: { type: 'board', title: 'State diagram', picture: 'lifecycle', mark: '', empty: '' },
    capabilities: { type: 'board', title: 'Capabilities', picture: 'capabilities', mark: '', empty: '' },
    stopping: { type: 'board', title: 'Ways to stop', picture: 'stopping', mark: '', empty: '' },
  },
  notes: {
    expired: { text: 'deletes the session', fault: true },
    started: { text: 'the tool starts' },
    version: { text: 'asks for {version}' },
  },

  start(world) {
    world.cast(
      { id: 'client', name: 'Client', role: 'client' },
      { id: 'server', name: 'Server', role: 'server' },
    );
    const faults = { callEarly: false, tamper: false };
    const via = withClientFaults(world, transportTo(world, startServer(world)), faults);

    const user = createUser(world);
    const elicitation: InputHandler = async ({ message, requestedSchema }, signal) => ({
      ...(await user.ask(
        {
          title: 'The server asks',
          text: String(message),
          schema: requestedSchema as Dialog['schema'],
          buttons: ['Accept', 'Decline', 'Cancel'],
        },
        signal,
      )),
    });
    const client = mcpClient(world, via, {
      handlers: world.knobs.elicitation === 'yes' ? { elicitation } : {},
    });
    const listening = createSwitch(world, 'listening', (signal) =>
      client.listen({ toolsListChanged: true }, () => {}, signal),
    );

    async function disconnect(): Promise<void> {
      // Closing first means that the subscription ends with the transport, and needs no cancellation.
      const closing = client.close();
      listening.off();
      await closing;
    }
    return { world, client, user, faults, listening, disconnect };
  },

  actions: {
    connect: { label: 'Connect', run: ({ client }) => client.connect() },
    listen: { label: 'Listen', unless: 'listening', run: ({ listening }) => listening.on() },
    list: { label: 'List tools', run: ({ client }) => client.listTools() },
    listPrompts: { label: 'List prompts', run: ({ client }) => client.listPrompts() },
    ping: { label: 'Ping', run: ({ client }) => client.request('ping') },
    create: {
      label: 'Create a file',
      tone: 'primary',
      unless: 'dialog',
      run: ({ client }) => client.callTool('create_file'),
    },
    end: { label: 'End', run: ({ disconnect }) => disconnect() },
    early: {
      label: 'Call too early',
      tone: 'fault',
      async run({ world, client, faults, disconnect }) {
        await disconnect();
        // With no handshake to wait for, the client's own first request is as early as any can be.
        faults.callEarly = isLegacyRun(world);
        await client.listTools();
      },
    },
    late: {
      label: 'Wait, then list',
      tone: 'fault',
      run: ({ world, client }) => sleep(world.clock, IDLE_MS + 1000).then(() => client.listTools()),
    },
    tamper: {
      label: 'Tamper with requestState',
      toggle: 'tampering',
      set({ world, faults }, on) {
        faults.tamper = on;
        world.setState({ tampering: on });
      },
    },
    answer: { label: 'Answer', dialog: true, answer: ({ user }, answer) => user.answer(answer) },
  },

  values,
  moments: {
    /** A moment when nothing is sent: this time, or just after the previous step if that is later. */
    pauseAt: (ms: number) => (_history, afterMs) => ({ at: Math.max(afterMs + 1, ms) }),
  },
});
