import { APPS } from '@/lib/protocol/mcp/apps';
import { LATEST } from '@/lib/protocol/mcp/revisions';
import { defineDemo } from '@/lib/sim/define-demo';
import { MARK } from '@/lib/trace/format';
import { marksNamed } from '@/lib/trace/history';
import { select } from '@/lib/trace/select';
import { latencyKnob } from '../parts/network/knobs';
import { mcpClient, quietSetting, viaHttp } from '../parts/servers/mcp';
import { Host } from './host';
import { createTicketServer } from './server';

export default defineDemo({
  id: 'mcp-apps',
  version: 1,
  title: 'An app inside the chat',
  summary: 'Click in a tool’s own interface, and follow each click to the host and on to the server.',
  lesson: 'apps',
  revisions: [LATEST],
  simplified:
    'The app’s code runs twice: in the simulation, which makes the diagram, and in the frame, which must send the same messages. There is no model, so each question picks its tool. The host shows one app at a time, in one frame of a fixed size. A real web host adds a second frame on another origin. The app’s script is too big to show, so the figure adds it to the HTML afterwards. Messages to and from the frame are slowed down so that you can see them.',
  knobs: {
    host: { label: 'Host', options: { apps: 'Shows apps', text: 'Text only' }, initial: 'apps' },
    latencyMs: latencyKnob(40),
  },
  views: [{ type: 'sequence' }, { type: 'chat', title: 'Chat host', clients: [], app: 'app' }],
  notes: {
    [MARK.click]: { text: 'gets a click on “{label}”' },
    context: { text: 'keeps it for the model' },
  },

  start(world) {
    world.cast(
      { id: 'app', name: 'App', role: 'third', icon: 'browser' },
      { id: 'host', name: 'Host', role: 'client', icon: 'chat' },
      { id: 'server', name: 'Ticket server', role: 'server' },
    );
    const server = createTicketServer(quietSetting(world, 'server'));
    const extensions = world.knobs.host === 'apps' ? [APPS] : [];
    return new Host(world, mcpClient(world, viaHttp(world, ['host', 'server'], server), { extensions }));
  },

  actions: {
    show: { label: 'Show my tickets', run: (host) => host.ask('Show my tickets', 'show_tickets') },
    test: { label: 'Test the sandbox', run: (host) => host.ask('Test the sandbox', 'test_sandbox') },
    click: {
      label: 'Click in the app',
      field: { label: 'button', initial: 'ticket-2' },
      run: (host, id) => host.click(id),
    },
  },

  values: {
    /** What the user got: an error, the result's text, or an app. */
    shownAnswer({ history }) {
      if (marksNamed(history, MARK.app).length > 0) return 2;
      return select(history, { replyTo: 'tools/call', outcome: 'result' }).length > 0 ? 1 : 0;
    },
  },
});
