import { MCP_ERROR_CODES, URL_ELICITATION_REQUIRED } from '@/lib/protocol/mcp/error-codes';
import { MCP_HEADERS } from '@/lib/protocol/mcp/http-headers';
import { METHODS, type McpMethod, type Sender } from '@/lib/protocol/mcp/methods';
import type { Features } from '@/lib/protocol/mcp/revisions';
import { APP_METHODS } from '../views/inspector/app-glossary';
import { ERROR_CODES, HEADERS, type Glossary } from '../views/inspector/glossary';
import { MCP_METHODS, TASK_KEYS } from '../views/inspector/mcp-glossary';
import {
  anchor,
  inEachRevision,
  newestOf,
  toLesson,
  toSpec,
  toStory,
  type Entry,
  type Standing,
} from './entry';

export const NOT_IN_ENGINE = 'not in this engine';
const UNSPOKEN = /\btasks\/(result|list|status)|elicitation\/complete/;

/** Where the inspector has no words, or has words that suit only the message in front of it. */
const OWN_WORDS: Record<string, string> = {
  'MCP-Protocol-Version':
    'Gives the protocol version. It is the version agreed in the handshake or, from 2026-07-28, the version in `_meta`.',
  'Mcp-Name':
    'Repeats the name of the tool or prompt, the URI of the resource, or the id of the task. It must match the body.',
  'Mcp-Param-*': 'Repeats an argument that the tool’s schema marks with `x-mcp-header`.',
  Origin: 'Names the site whose page sent the request. A browser adds it, and the server must check it.',
  'WWW-Authenticate':
    'Comes with a 401, and says what kind of token the server wants. From 2025-06-18 it can point to metadata that names the authorization server.',
  '-32602':
    'The params are wrong. That covers an unknown tool, and from 2026-07-28 an unknown resource. It also covers a task that is unknown or has expired.',
  '-32021':
    'The request needs a capability or an extension, such as tasks, that the client did not declare. `data.requiredCapabilities` names it.',
  '-32022':
    'The server doesn’t support the request’s revision. `data.supported` lists every revision that it does support, including those that start with `initialize`.',
  '-32603': 'The receiver had an internal error. Look in its log for the cause.',
  [URL_ELICITATION_REQUIRED]: 'The user must first visit a URL, which `data.elicitations` gives.',
};

/** The inspector's words follow a name. Here they stand alone. */
function explain(name: string, glossary: Glossary, otherwise?: string): string {
  const text = OWN_WORDS[name] ?? glossary[name.toLowerCase()]?.[0] ?? glossary[name]?.[0] ?? otherwise;
  if (!text) throw new Error(`The reference has no words for ${name}.`);
  return text.replace(/^(is|means that) /, '').replace(/^./, (first) => first.toUpperCase());
}

function sentBy([first, second]: readonly Sender[]): Standing | undefined {
  return second ? { word: 'both' } : first && { word: first, role: first };
}

function standingOf(method: McpMethod, features: Features): Standing | undefined {
  if (method.byExtension?.(features)) return { word: 'extension', role: 'quiet' };
  if (method.embedded?.(features)) return { word: 'in a result', role: 'server' };
  return sentBy(method.senders(features));
}

export const METHOD_ENTRIES: Entry[] = [...METHODS].map(([name, method]) => {
  const standings = inEachRevision((features) => standingOf(method, features));
  const capability = inEachRevision((features) => method.capability?.(features)).findLast(Boolean);
  return {
    id: anchor('method', name),
    name: `\`${name}\``,
    aside: [method.kind, capability && `needs \`${capability}\``, UNSPOKEN.test(name) && NOT_IN_ENGINE]
      .filter(Boolean)
      .join(' · '),
    text: explain(name, MCP_METHODS, method.summary),
    links: [
      ...(method.spec === 'mcpTasks' ? [toLesson('tasks')] : []),
      toSpec(method.spec, newestOf(standings)),
    ],
    standings,
  };
});

export const TASK_FIELD_ENTRIES: Entry[] = Object.keys(TASK_KEYS).map((name) => ({
  id: anchor('task-field', name),
  name: `\`${name}\``,
  text: explain(name, TASK_KEYS),
  links: [toLesson('tasks')],
}));

export const APP_METHOD_ENTRIES: Entry[] = Object.keys(APP_METHODS).map((name) => ({
  id: anchor('method', name),
  name: `\`${name}\``,
  text: explain(name, APP_METHODS),
  links: [toLesson('apps'), toSpec('mcpApps')],
}));

export const HEADER_ENTRIES: Entry[] = Object.entries(MCP_HEADERS).map(([name, { senders, spec }]) => {
  const standings = inEachRevision((features) => sentBy(senders(features)));
  return {
    id: anchor('header', name),
    name: `\`${name}\``,
    text: explain(name, HEADERS),
    links: [toSpec(spec, newestOf(standings))],
    standings,
  };
});

const DEFINED_CODES: Entry[] = MCP_ERROR_CODES.map(({ code, name, spec, definedIn }) => {
  const standings = inEachRevision((features) => (definedIn(features) ? { word: 'defined' } : undefined));
  return {
    id: anchor('error', String(code)),
    name: `\`${code}\``,
    aside: code === URL_ELICITATION_REQUIRED ? `${name} · ${NOT_IN_ENGINE}` : name,
    text: explain(String(code), ERROR_CODES),
    links: [toSpec(spec, newestOf(standings))],
    standings,
  };
});

/** No revision has these, but they are among the codes that logs show most. */
const SDK_CODES: Entry[] = [
  {
    code: '-32000',
    text: 'The official TypeScript server sends it when it refuses an HTTP request. In a host’s log, “Connection closed” with this code is generated by the client itself, and means that the connection to the server was lost.',
    story: 'exits',
  },
  {
    code: '-32001',
    text: 'The official TypeScript server sends it for “Session not found”. In a host’s log, “Request timed out” with this code is generated by the client itself, and means that it stopped waiting.',
    story: 'timeout',
  },
].map(({ code, text, story }) => ({
  id: anchor('error', code),
  name: `\`${code}\``,
  aside: 'An SDK’s own',
  text,
  links: [toStory('fault-lab', story), toSpec('mcpErrors')],
  standings: inEachRevision(() => undefined),
}));

export const ERROR_ENTRIES = [...DEFINED_CODES, ...SDK_CODES];
