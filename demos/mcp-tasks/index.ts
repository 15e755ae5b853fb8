import { RpcError } from '@/lib/protocol/jsonrpc/message';
import type { McpClient } from '@/lib/protocol/mcp/client/client';
import type { InputHandler } from '@/lib/protocol/mcp/client/link';
import { tasksClient } from '@/lib/protocol/mcp/tasks/client';
import { TASKS } from '@/lib/protocol/mcp/tasks/wire';
import { NetworkError } from '@/lib/sim/connection';
import { defineDemo } from '@/lib/sim/define-demo';
import { unlessExpected } from '@/lib/sim/expected';
import { MARK } from '@/lib/trace/format';
import { marksNamed, type History } from '@/lib/trace/history';
import { textsOf } from '@/mocks/tools';
import { createUser } from '../parts/clients/user';
import { latencyKnob } from '../parts/network/knobs';
import { createOutage } from '../parts/network/outage';
import { mcpClient, revisionsWhere, viaHttp } from '../parts/servers/mcp';
import { createCiServer, TESTS } from './ci-server';

function stepsFor(client: string, history: History, ms?: number): number {
  return marksNamed(history, 'step', ms).filter(({ data }) => data?.client === client).length;
}

export default defineDemo({
  id: 'mcp-tasks',
  version: 1,
  title: 'A slow tool, run as a task',
  summary:
    'Start a slow tool as a task. Poll it, answer its question, cancel it, or cut the network and still get the result.',
  lesson: 'tasks',
  revisions: revisionsWhere(TASKS.worksIn),
  simplified:
    'Each step of a job is a one-second timer, where real jobs take minutes. There is no model, so a button picks the tool. Tasks are kept in memory, and their ids are short. Real ids must be too long to guess.',
  knobs: {
    client: {
      label: 'Tasks in the app',
      options: { tasks: 'Yes', plain: 'No' },
      initial: 'tasks',
    },
    server: {
      label: 'On the server',
      options: { optional: 'Yes', required: 'Required', none: 'No' },
      initial: 'optional',
    },
    ending: {
      label: 'The tests',
      options: { pass: 'All pass', fail: 'One fails', crash: 'Crash the runner' },
      initial: 'pass',
    },
    pollIntervalMs: { label: 'Poll interval', min: 500, max: 5000, step: 100, initial: 2200, unit: 'ms' },
    latencyMs: latencyKnob(80),
  },
  views: [
    { type: 'sequence', actors: ['app', 'server'] },
    { type: 'chat', title: 'Chat app', clients: ['app'] },
    { type: 'inspector' },
  ],
  panes: {
    jobs: {
      type: 'board',
      title: 'Connections and work',
      mark: 'step',
      empty: 'Run the tests to see the work.',
      picture: 'jobs',
      moving: true,
    },
  },
  notes: {
    finished: { text: 'the job finishes' },
    stopped: { text: 'the job stops', fault: true },
    failed: { text: 'the job fails', fault: true },
    refusing: { text: 'the network goes down', fault: true },
    back: { text: 'the network is back' },
  },

  start(world) {
    world.cast(
      { id: 'plain', name: 'App without tasks', role: 'client', icon: 'chat' },
      { id: 'app', name: 'Chat app', role: 'client', icon: 'chat' },
      { id: 'server', name: 'CI server', role: 'server' },
    );
    const user = createUser(world);
    const outage = createOutage(world, 'server');
    const elicitation: InputHandler = async ({ message }, signal) => ({
      ...(await user.ask(
        { title: 'The server asks', text: String(message), buttons: ['Publish', 'Not now'] },
        signal,
      )),
    });
    const connect = (id: string, hasTasks: boolean): McpClient =>
      mcpClient(world, viaHttp(world, [id, 'server'], createCiServer(world, id), outage.wrap), {
        handlers: { elicitation },
        extensions: hasTasks ? [tasksClient()] : [],
      });
    const clients = { app: connect('app', world.knobs.client === 'tasks'), plain: connect('plain', false) };
    const waitingForNetwork: (() => void)[] = [];
    let job: AbortController | undefined;

    /** What to tell the user. A call that loses its connection is made again when the network is back. */
    async function call(client: McpClient, tool: string, signal: AbortSignal): Promise<string> {
      try {
        return textsOf(await client.callTool(tool, {}, { signal })).join('\n');
      } catch (error) {
        unlessExpected(error);
        if (signal.aborted) return 'OK, I stopped it.';
        if (!(error instanceof NetworkError))
          return `Sorry, that didn’t work. ${error instanceof RpcError ? error.message : ''}`;
        await new Promise<void>((resume) => {
          waitingForNetwork.push(resume);
          signal.addEventListener('abort', () => resume());
        });
        return call(client, tool, signal);
      }
    }

    async function ask(question: string, tool: string, inBothApps = false): Promise<void> {
      if (job) return;
      const { signal } = (job = new AbortController());
      world.setState({ running: true });
      world.mark('app', MARK.chat, { from: 'user', text: question });
      await Promise.all([
        inBothApps && call(clients.plain, tool, signal),
        call(clients.app, tool, signal).then((text) =>
          world.mark('app', MARK.chat, { from: 'assistant', text }),
        ),
      ]);
      job = undefined;
      world.setState({ running: false });
    }

    function setOffline(offline: boolean): void {
      outage.set('refusing', offline);
      if (!offline) for (const resume of waitingForNetwork.splice(0)) resume();
    }

    return { ask, user, setOffline, stop: () => job?.abort() };
  },

  actions: {
    test: {
      label: 'Run the tests',
      tone: 'primary',
      unless: 'running',
      run: ({ ask }) => ask('Run the tests.', 'test_project'),
    },
    race: {
      label: 'Run them in both apps',
      unless: 'running',
      run: ({ ask }) => ask('Run the tests.', 'test_project', true),
    },
    deploy: { label: 'Deploy', unless: 'running', run: ({ ask }) => ask('Deploy the site.', 'deploy') },
    stop: { label: 'Stop', when: 'running', run: ({ stop }) => stop() },
    cut: {
      label: 'Cut the network',
      tone: 'fault',
      toggle: 'refusing',
      set: ({ setOffline }, on) => setOffline(on),
    },
    answer: { label: 'Answer', dialog: true, answer: ({ user }, answer) => user.answer(answer) },
  },

  values: {
    usesTasks: ({ knobs }) => knobs.client === 'tasks' && knobs.server !== 'none',
    plainSteps: ({ history, at }) => stepsFor('plain', history, at),
    taskSteps: ({ history, at }) => stepsFor('app', history, at),
    cutAnswer: ({ history }) =>
      stepsFor('app', history) > TESTS
        ? 0
        : marksNamed(history, 'finished').some(({ data }) => data?.client === 'app')
          ? 2
          : 1,
  },
});
