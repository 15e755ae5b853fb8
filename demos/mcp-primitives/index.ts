import { FEATURES, REVISIONS } from '@/lib/protocol/mcp/revisions';
import { stdioServer } from '@/lib/protocol/mcp/stdio';
import { defineDemo } from '@/lib/sim/define-demo';
import type { Board, Chat } from '@/lib/sim/views';
import { MARK } from '@/lib/trace/format';
import { outcomeOf, select } from '@/lib/trace/select';
import { createPrimitivesServer } from '@/servers/primitives/server';
import { Project } from '@/mocks/project';
import { mcpClient, revisionOf, serverSetting, viaStdio } from '../parts/servers/mcp';
import { firstLineIn } from '../parts/views/first-line';
import { createUser } from '../parts/clients/user';
import { INSPECTOR, SEQUENCE } from '../parts/views/plain';
import { Host } from './host';
import { KNOBS } from './knobs';
import { supportRows } from './support';
import { UserAndModel } from './user-and-model';

const context: Board = {
  type: 'board',
  title: 'Context',
  mark: 'context',
  empty: 'The model has been given nothing yet.',
};
const support: Board = { type: 'board', title: 'Primitives', mark: 'support', empty: '', prose: true };
const deciders: Board = { type: 'board', title: 'Who decides', mark: '', empty: '', picture: 'deciders' };

const EXAMPLE = 'Find harbour';
const watchedChat: Chat = { type: 'chat', title: 'Chat app', clients: ['host'] };
const chat: Chat = { ...watchedChat, ask: { action: 'ask', example: EXAMPLE } };

export default defineDemo({
  id: 'mcp-primitives',
  version: 2,
  title: 'Tools, prompts and resources',
  summary: 'Use a server’s tools, prompts and resources, and answer when the server asks you a question.',
  lesson: 'primitives',
  revisions: REVISIONS,
  simplified:
    'The model is a script, and each request starts a new conversation. Some figures call a tool directly, without the model. Only the arrows to and from the server are MCP. The files are in memory, and the timings are simulated.',
  knobs: KNOBS,
  views: [SEQUENCE, chat, INSPECTOR, context, support],
  panes: { chat, watchedChat, context, deciders, support },
  notes: {
    opened: { text: 'opens {path}' },
    [MARK.abandoned]: { text: 'gives up on the call', fault: true },
    untold: { text: 'is never told' },
    deprecated: { text: '{primitive} (deprecated)', fault: true },
    absent: { text: 'no {primitive} in this version', fault: true },
  },

  start(world) {
    world.cast(
      { id: 'user', name: 'You', role: 'third', icon: 'person' },
      { id: 'model', name: 'Model', role: 'third', icon: 'model' },
      { id: 'host', name: 'Host', role: 'client', icon: 'chat' },
      { id: 'server', name: 'File server', role: 'server' },
    );
    for (const row of supportRows(FEATURES[revisionOf(world)])) world.mark('host', 'support', row);

    const server = createPrimitivesServer(new Project(), serverSetting(world, 'server'));
    const user = createUser(world);
    const userAndModel = new UserAndModel(world, user);
    const client = mcpClient(world, viaStdio(world, ['host', 'server'], 'file-server', stdioServer(server)), {
      handlers: userAndModel.handlers,
    });
    return { world, user, client, host: new Host(world, client, userAndModel) };
  },

  actions: {
    ask: {
      label: 'Ask the model',
      unless: 'dialog',
      tone: 'primary',
      field: { label: 'request', initial: EXAMPLE },
      run: ({ host }, text) => host.chat(text),
    },
    menu: { label: 'List prompts', run: ({ host }) => host.showPrompts() },
    suggest: {
      label: 'Suggest paths',
      field: { label: 'typed', initial: 'docs/' },
      run: ({ host }, typed) => host.suggest(typed),
    },
    prompt: {
      label: 'Pick /review_file',
      field: { label: 'path', initial: 'src/main.ts' },
      run: ({ host }, path) => host.usePrompt(path),
    },
    browse: {
      label: 'List resources',
      async run({ client }) {
        await client.listResources();
        await client.listTemplates();
      },
    },
    open: {
      label: 'Open file',
      field: { label: 'path', initial: 'README.md' },
      run: ({ host }, path) => host.attach(path),
    },
    summarise: {
      label: 'Summarise',
      unless: 'dialog',
      field: { label: 'path', initial: 'README.md' },
      run: ({ host }, path) => host.callTool('summarise_file', { path }),
    },
    release: {
      label: 'Bump the version',
      unless: 'dialog',
      run: ({ host }) => host.callTool('bump_version'),
    },
    todos: {
      label: 'List TODOs',
      async run({ world, client, host }) {
        await client.setLogLevel(world.knobs.logLevel);
        await host.callTool('list_todos');
      },
    },
    outside: {
      label: 'Read outside the root',
      tone: 'fault',
      run: ({ host }) => host.callTool('read_file', { path: 'README.md' }),
    },
    answer: { label: 'Answer', dialog: true, answer: ({ user }, answer) => user.answer(answer) },
  },

  values: {
    firstLine: firstLineIn,
    promptReply: ({ history }) =>
      select(history, { replyTo: 'prompts/get', text: '"role":"user"' }).length > 0 ? 1 : 0,
    replyOutsideRoot({ history }) {
      const [outcome] = select(history, { replyTo: { name: 'read_file' } }).map(outcomeOf);
      return ['error', 'tool-error', 'result'].indexOf(outcome ?? '');
    },
  },
});
