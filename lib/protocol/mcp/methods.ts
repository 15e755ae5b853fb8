import type { SpecName } from '../specs';
import { FEATURES, REVISIONS, type Features, type Revision } from './revisions';
import { CAPABILITY_FOR, type InputMethod } from './vocabulary';

export type Sender = 'client' | 'server';

export interface McpMethod {
  kind: 'request' | 'notification';
  summary: string;
  spec: SpecName;
  /** Who sends it in a revision. Nobody, in one whose core lacks it. */
  senders(features: Features): readonly Sender[];
  /**
   * The capability that it needs, as a dotted path. Whoever offers the feature declares it: the receiver of a
   * request, and the sender of a notification.
   */
  capability?(features: Features): string | undefined;
  /** Whether it travels inside an `input_required` result, and not as a message of its own. */
  embedded?(features: Features): boolean;
  /** Whether an official extension supplies it, where the core does not. */
  byExtension?(features: Features): boolean;
}

type Has = (features: Features) => boolean;
type Extras = Pick<McpMethod, 'capability' | 'embedded' | 'byExtension'>;

const legacy: Has = ({ era }) => era === 'legacy';
const modern: Has = ({ era }) => era === 'modern';
const coreTasks: Has = ({ tasks }) => tasks === 'core';
const TASKS_EXTENSION: Extras = { byExtension: ({ tasks }) => tasks === 'extension' };

const sentBy =
  (...senders: Sender[]) =>
  (has: Has = () => true): McpMethod['senders'] =>
  (features) =>
    has(features) ? senders : [];
const [client, server, either] = [sentBy('client'), sentBy('server'), sentBy('client', 'server')];

const entry =
  (kind: McpMethod['kind']) =>
  (senders: McpMethod['senders'], spec: SpecName, summary: string, extras?: Extras): McpMethod => ({
    kind,
    senders,
    spec,
    summary,
    ...extras,
  });
const [request, notification] = [entry('request'), entry('notification')];

const needs = (path: string): Extras => ({ capability: () => path });
const asksClient = (method: InputMethod): Extras => ({ ...needs(CAPABILITY_FOR[method]), embedded: modern });

const TABLE = {
  initialize: request(client(legacy), 'mcpLifecycle', 'Agrees a revision, and exchanges capabilities.'),
  'notifications/initialized': notification(client(legacy), 'mcpLifecycle', 'Completes the handshake.'),
  'server/discover': request(
    client(modern),
    'mcpDiscover',
    'Asks for a server’s revisions and capabilities.',
  ),
  ping: request(either(legacy), 'mcpPing', 'Checks that the other side still answers.'),

  'tools/list': request(client(), 'mcpTools', 'Lists the tools, with their schemas.', needs('tools')),
  'tools/call': request(client(), 'mcpTools', 'Runs a tool.', needs('tools')),
  'notifications/tools/list_changed': notification(
    server(),
    'mcpTools',
    'Says that the tools should be listed again.',
    needs('tools.listChanged'),
  ),

  'resources/list': request(client(), 'mcpResources', 'Lists the resources.', needs('resources')),
  'resources/templates/list': request(client(), 'mcpResources', 'Lists URI templates.', needs('resources')),
  'resources/read': request(client(), 'mcpResources', 'Reads the resource at a URI.', needs('resources')),
  'resources/subscribe': request(
    client(legacy),
    'mcpListen',
    'Asks to be told when one resource changes.',
    needs('resources.subscribe'),
  ),
  'resources/unsubscribe': request(
    client(legacy),
    'mcpListen',
    'Ends the subscription to one resource.',
    needs('resources.subscribe'),
  ),
  'notifications/resources/updated': notification(
    server(),
    'mcpListen',
    'Says that a subscribed resource has changed.',
    needs('resources.subscribe'),
  ),
  'notifications/resources/list_changed': notification(
    server(),
    'mcpResources',
    'Says that the resources should be listed again.',
    needs('resources.listChanged'),
  ),

  'prompts/list': request(client(), 'mcpPrompts', 'Lists the prompts.', needs('prompts')),
  'prompts/get': request(client(), 'mcpPrompts', 'Fills in a prompt’s arguments.', needs('prompts')),
  'notifications/prompts/list_changed': notification(
    server(),
    'mcpPrompts',
    'Says that the prompts should be listed again.',
    needs('prompts.listChanged'),
  ),
  'completion/complete': request(client(), 'mcpCompletion', 'Suggests values for an argument.', {
    capability: ({ richContent }) => (richContent ? 'completions' : undefined),
  }),

  'subscriptions/listen': request(client(modern), 'mcpListen', 'Opens a stream of chosen notifications.'),
  'notifications/subscriptions/acknowledged': notification(
    server(modern),
    'mcpListen',
    'Says which of the chosen notifications the server will send.',
  ),

  'sampling/createMessage': request(
    server(),
    'mcpSampling',
    'Asks the host’s model for a message.',
    asksClient('sampling/createMessage'),
  ),
  'elicitation/create': request(
    server(({ elicitation }) => elicitation !== 'none'),
    'mcpElicitation',
    'Asks the user for input.',
    asksClient('elicitation/create'),
  ),
  'notifications/elicitation/complete': notification(
    server((features) => legacy(features) && features.elicitation === 'form and url'),
    'mcpElicitation',
    'Says that the user has finished at a URL.',
  ),
  'roots/list': request(server(), 'mcpRoots', 'Asks which folders to work in.', asksClient('roots/list')),
  'notifications/roots/list_changed': notification(
    client(legacy),
    'mcpRoots',
    'Says that the roots should be listed again.',
    needs('roots.listChanged'),
  ),

  'notifications/progress': notification(
    (features) => (legacy(features) ? either() : server())(features),
    'mcpProgress',
    'Reports how far a request has got.',
  ),
  'notifications/cancelled': notification(either(), 'mcpCancel', 'Calls off a request.'),
  'logging/setLevel': request(
    client(legacy),
    'mcpLogging',
    'Sets the least severe level to log.',
    needs('logging'),
  ),
  'notifications/message': notification(server(), 'mcpLogging', 'Carries a log entry.', needs('logging')),

  'tasks/get': request(either(coreTasks), 'mcpTasks', 'Asks for a task’s status.', {
    ...needs('tasks'),
    ...TASKS_EXTENSION,
  }),
  'tasks/result': request(either(coreTasks), 'mcpTasks', 'Waits for a task’s result.', needs('tasks')),
  'tasks/list': request(either(coreTasks), 'mcpTasks', 'Lists the tasks.', needs('tasks.list')),
  'tasks/cancel': request(either(coreTasks), 'mcpTasks', 'Calls off a task.', {
    ...needs('tasks.cancel'),
    ...TASKS_EXTENSION,
  }),
  'tasks/update': request(() => [], 'mcpTasks', 'Gives a task the input that it waits for.', TASKS_EXTENSION),
  'notifications/tasks': notification(
    () => [],
    'mcpTasks',
    'Gives a subscriber a task’s new state.',
    TASKS_EXTENSION,
  ),
  'notifications/tasks/status': notification(
    either(coreTasks),
    'mcpTasks',
    'Says that a task’s status has changed.',
  ),
};

export type MethodName = keyof typeof TABLE;

/** Every request and notification of every revision, by theme. A map, since any text in a log may be looked up. */
export const METHODS: ReadonlyMap<string, McpMethod> = new Map(Object.entries(TABLE));

/** The revisions whose core has it, oldest first. */
export function revisionsWith({ senders }: McpMethod): Revision[] {
  return REVISIONS.filter((revision) => senders(FEATURES[revision]).length > 0);
}
