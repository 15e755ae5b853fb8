import type { JsonObject } from '../../protocol/jsonrpc/message';
import { idLabel, tryParse } from '../describe';
import { fieldsOf, fileOf, quote, summarise, tally, textOf } from './words';

/** Fixed words, or words made from a message's `params` or `result`. */
type Wording = string | ((fields: JsonObject) => string);

const MAX_PARSED_CHARS = 20_000;

export function progressOf({ progress, total }: JsonObject): string {
  if (typeof progress !== 'number') return 'Still working';
  return typeof total === 'number' ? `${progress} of ${total} done` : `Still working: ${progress} so far`;
}

/** What a tool or a model sent back: a count if it is a list, and otherwise its first words. */
function contentOf({ content, structuredContent }: JsonObject): string {
  const { type, text, uri } = fieldsOf([content].flat()[0]);
  if (type === 'resource_link') return `A link to ${resourceOf(uri)}`;
  if (typeof text !== 'string')
    return summarise(structuredContent) || (type === 'image' ? 'An image' : type === 'audio' ? 'Audio' : '');
  if (text.length > MAX_PARSED_CHARS) return quote(text);
  const lines = text.trim().split('\n');
  // Search tools list their matches as grep does: a path, a line number and the line.
  if (lines.every((line) => /^[^\s:]+\.\w+:\d+:/.test(line))) return summarise({ matches: lines });
  return summarise(/^\s*[[{]/.test(text) ? tryParse(text) : undefined) || quote(text);
}

function listing(noun: string, key = `${noun}s`): [Wording, Wording] {
  return [
    ({ cursor }) => (cursor ? `Any more ${noun}s?` : `What ${noun}s do you have?`),
    (result) => {
      const amount = tally(result[key], noun);
      return amount && result.nextCursor ? `${amount}, and there are more` : amount;
    },
  ];
}

function taskOf({ status, statusMessage, result, error }: JsonObject): string {
  if (result) return mcpResult('tools/call', fieldsOf(result)) || 'The task is done';
  if (error) return `Failed: ${textOf(fieldsOf(error).message)}`;
  if (status === 'working') return quote(statusMessage, 'Working: ') || 'Still working';
  if (status === 'input_required') return 'I need an answer to go on';
  return textOf(status) && `Task ${textOf(status)}`;
}

const resourceOf = (uri: unknown): string => fileOf(uri) || 'a resource';

/** Every method of every revision, with the words for its request and for its result. */
const METHODS: Record<string, [request: Wording, result?: Wording]> = {
  initialize: [
    ({ protocolVersion }) =>
      textOf(protocolVersion) ? `Hello, I speak ${textOf(protocolVersion)}` : 'Hello',
    ({ protocolVersion }) => textOf(protocolVersion) && `Hello, let’s use ${textOf(protocolVersion)}`,
  ],
  'server/discover': [
    'What can you do?',
    ({ capabilities, instructions }) => {
      const offered = ['tools', 'resources', 'prompts'].filter((name) => fieldsOf(capabilities)[name]);
      if (instructions && offered.length < 3) offered.push('instructions');
      return offered.length > 0
        ? `I have ${offered.join(', ').replace(/, (\w+)$/, ' and $1')}`
        : 'Here’s what I can do';
    },
  ],
  ping: ['Are you there?', 'Yes, I’m here'],
  'tools/list': listing('tool'),
  'tools/call': [
    ({ name, inputResponses }) =>
      `Run ${textOf(name) || 'a tool'}${inputResponses ? ', with the answer' : ''}`,
    contentOf,
  ],
  'resources/list': listing('resource'),
  'resources/templates/list': listing('template', 'resourceTemplates'),
  'resources/read': [
    ({ uri }) => `Read ${resourceOf(uri)}`,
    ({ contents }) => contentOf({ content: contents }) || 'The resource’s contents',
  ],
  'resources/subscribe': [({ uri }) => `Tell me when ${resourceOf(uri)} changes`, 'Subscribed'],
  'resources/unsubscribe': [({ uri }) => `Stop watching ${resourceOf(uri)}`, 'Unsubscribed'],
  'subscriptions/listen': [
    ({ notifications }) => {
      const uris = [fieldsOf(notifications).resourceSubscriptions].flat();
      return `Tell me when ${(uris.length === 1 && fileOf(uris[0])) || 'something'} changes`;
    },
    'The subscription has ended',
  ],
  'prompts/list': listing('prompt'),
  'prompts/get': [
    ({ name }) => (textOf(name) ? `Get the ${textOf(name)} prompt` : 'Get a prompt'),
    ({ messages }) => contentOf(fieldsOf([messages].flat()[0])) || tally(messages, 'message'),
  ],
  'completion/complete': [
    ({ argument }) => quote(fieldsOf(argument).value, 'Suggestions for ') || 'Any suggestions?',
    ({ completion }) => tally(fieldsOf(completion).values, 'suggestion'),
  ],
  'logging/setLevel': [
    ({ level }) => `Set the log level${textOf(level) && ` to ${textOf(level)}`}`,
    'Log level set',
  ],
  'sampling/createMessage': ['Please ask your model', contentOf],
  'elicitation/create': [
    ({ mode, message }) =>
      mode === 'url' ? 'Send the user to a web page' : quote(message, 'Ask: ') || 'Please ask the user',
    ({ action }) =>
      action === 'accept'
        ? 'The user accepted'
        : action === 'decline'
          ? 'The user declined'
          : action === 'cancel'
            ? 'The user cancelled'
            : '',
  ],
  'roots/list': ['Which folders may I use?', ({ roots }) => tally(roots, 'folder')],
  'tasks/list': listing('task'),
  'tasks/get': ['How is the task going?', taskOf],
  'tasks/result': ['Send me the task’s result', contentOf],
  'tasks/update': ['Here’s the answer', 'Got it'],
  'tasks/cancel': ['Cancel the task', (task) => taskOf(task) || 'I’ll try to stop it'],
  'notifications/tasks': [taskOf],
  'ui/initialize': ['Hello, I’m an app', 'Here’s what I can do'],
  'ui/update-model-context': ['Tell the model this', 'Noted'],
  'ui/resource-teardown': ['I’m closing you', 'I’m ready'],
  'ui/notifications/initialized': ['I’m ready'],
  'ui/notifications/tool-input': ['Here are the arguments'],
  'ui/notifications/tool-result': ['Here’s the result'],
  'notifications/initialized': ['I’m ready'],
  'notifications/cancelled': [
    ({ requestId }) => (textOf(requestId) ? `Cancel request ${idLabel(requestId)}` : 'Cancel a request'),
  ],
  'notifications/progress': [progressOf],
  'notifications/message': [({ data }) => quote(data, 'Log: ') || 'A log message'],
  'notifications/resources/updated': [({ uri }) => `${fileOf(uri) || 'A resource'} changed`],
  'notifications/resources/list_changed': ['My list of resources changed'],
  'notifications/tools/list_changed': ['My list of tools changed'],
  'notifications/prompts/list_changed': ['My list of prompts changed'],
  'notifications/roots/list_changed': ['My list of folders changed'],
  'notifications/subscriptions/acknowledged': ['You’re subscribed'],
  'notifications/elicitation/complete': ['The user finished on the web page'],
  'notifications/tasks/status': [(task) => taskOf(task) || 'The task’s status changed'],
};

function word(method: string, part: 0 | 1, fields: unknown): string {
  const wording = Object.hasOwn(METHODS, method) ? METHODS[method]?.[part] : undefined;
  return typeof wording === 'function' ? wording(fieldsOf(fields)) : (wording ?? '');
}

/** It is empty if MCP has no such method. */
export function mcpRequest(method: string, params: unknown): string {
  return word(method, 0, params);
}

const NEEDS = new Map([
  ['elicitation/create', 'I need to ask the user first'],
  ['sampling/createMessage', 'I need your model first'],
  ['roots/list', 'I need your list of folders first'],
]);

/** `method` is that of the request, if the trace has it. The words are empty if MCP does not explain the result. */
export function mcpResult(method: string, result: JsonObject): string {
  if (result.isError === true)
    return `Failed: ${contentOf(result).replace(/^“|”$/g, '') || 'the tool reported an error'}`;
  if (result.resultType === 'input_required') {
    const [need] = Object.values(fieldsOf(result.inputRequests));
    if (fieldsOf(fieldsOf(need).params).mode === 'url') return 'Send the user to a web page first';
    return NEEDS.get(textOf(fieldsOf(need).method)) ?? 'I need more input first';
  }
  if (result.resultType === 'task' || fieldsOf(result.task).taskId) return 'Started as a task';
  // A log may have a reply without its request. Two results can be told by their fields.
  const guess = result.protocolVersion ? 'initialize' : result.content ? 'tools/call' : '';
  return word(method || guess, 1, result);
}
