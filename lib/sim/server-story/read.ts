import { listOf } from '../../trace/select';
import { YamlFile, type Path } from '../story/yaml-file';
import { fillCaption, namesIn } from './caption';
import { SERVER_STORY, VERBS, type ServerStep, type ServerStory } from './schema';
import { PATH_NAME, READ_ROOTS, type Values } from './values';

type Protocol = NonNullable<ServerStory['protocol']>;
type Complain = (path: Path, message: string) => void;

export interface ReadStory {
  /** Left out if there are problems. */
  story?: ServerStory;
  /** Each starts with the file's name and a line. */
  problems: string[];
  /** Things that may be mistakes, in the same form. */
  warnings: string[];
  /** The file's name and the line of a step. */
  placeOf(step: number): string;
}

const SEND_KEYS: Record<Protocol, string[]> = {
  mcp: ['method', 'params'],
  jsonrpc: ['method', 'params', 'notification'],
  http: ['method', 'path', 'query', 'headers', 'body'],
};
const HTTP_METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'HEAD', 'OPTIONS'];
const NEEDS = {
  until: ['send', 'answer'],
  use: ['send', 'answer'],
  everyMs: ['until'],
  count: ['wait'],
} as const;
const PROSE_LINE = /^[\s-]*(caption|title|question):/;
const OPEN_QUOTE = /^[\s-]*\w+: +('[^']*|"[^"]*)$/;
const ACTORS = ['client', 'server'];
const QUOTE_IT = 'Put the text in double quotes, or on the next line after ">-".';

function choices(names: Iterable<string>): string {
  const list = [...names].join(', ');
  return list ? `The choices are: ${list}.` : 'Name it under "read" in an earlier step.';
}

export function idOf({ id }: ServerStep, index: number): string {
  return id ?? `step-${index + 1}`;
}

function checkSend({ send, use = {} }: ServerStep, protocol: Protocol, complain: Complain): void {
  if (!send) return;
  const allowed = SEND_KEYS[protocol];
  const places = [
    ...Object.keys(send).map((key) => ({ key, path: ['send', key] })),
    ...Object.keys(use).map((place) => ({ key: place.split('.')[0] ?? '', path: ['use', place] })),
  ];
  for (const { key, path } of places)
    if (!allowed.includes(key))
      complain(path, `With protocol: ${protocol}, "send" has no "${key}". ${choices(allowed)}`);
  if (protocol === 'mcp' && Array.isArray(send.params))
    complain(['send', 'params'], 'In MCP, "params" has named members, and is never a list.');
  if (protocol === 'mcp' && send.method.startsWith('notifications/'))
    complain(
      ['send', 'method'],
      'The client sends its own notifications. To cancel a request, use "cancel: true".',
    );
  if (protocol !== 'http') return;
  if (!HTTP_METHODS.includes(send.method))
    complain(['send', 'method'], `There is no HTTP method "${send.method}". ${choices(HTTP_METHODS)}`);
  if (send.body !== undefined && ['GET', 'HEAD'].includes(send.method))
    complain(['send', 'body'], `A ${send.method} request has no body. Use "query", or another method.`);
  if (/^([a-z][\w+.-]*:|[/\\]{2})/i.test(send.path ?? ''))
    complain(
      ['send', 'path'],
      'Write only a path, such as /events. The server is named on the command line.',
    );
}

function checkVerb(step: ServerStep, protocol: Protocol, sent: boolean, complain: Complain): void {
  const [verb, extra] = VERBS.filter((key) => step[key] !== undefined);
  if (!verb || extra)
    return complain(extra ? [extra] : [], `A step needs exactly one of: ${VERBS.join(', ')}.`);
  for (const [key, needs] of Object.entries(NEEDS))
    if (key in step && !needs.some((other) => other in step))
      complain(
        [key],
        `"${key}" works only in a step that has ${needs.map((other) => `"${other}"`).join(' or ')}.`,
      );
  if (step.everyMs && step.answer) complain(['everyMs'], '"everyMs" works only in a step that has "send".');
  if (verb === 'answer' && protocol !== 'mcp')
    complain([verb], '"answer" is for an elicitation, which only MCP has.');
  else if (verb === 'cancel' && protocol === 'jsonrpc')
    complain([verb], 'JSON-RPC has no cancellation of its own. Send your server’s method for that.');
  else if (!sent && (verb === 'answer' || verb === 'cancel' || step.wait === 'reply'))
    complain([verb], `This step needs an open request. Put a "send" step before it.`);
}

function checkActors(step: ServerStep, complain: Complain): void {
  for (const key of ['until', 'wait'] as const) {
    const selector = step[key];
    for (const end of ['from', 'to'] as const)
      for (const actor of typeof selector === 'object' ? listOf(selector[end] ?? []) : [])
        if (!ACTORS.includes(actor)) complain([key, end], `There is no actor "${actor}". ${choices(ACTORS)}`);
  }
}

/** Adds the names that the step reads to `known`. */
function checkNames(step: ServerStep, known: Values, complain: Complain): void {
  const used: [Path, string][] = [
    ...Object.entries(step.use ?? {}).map(([place, name]): [Path, string] => [['use', place], name]),
    ...Array.from(step.send?.path?.matchAll(PATH_NAME) ?? [], ([, name = '']): [Path, string] => [
      ['send', 'path'],
      name,
    ]),
  ];
  for (const [path, name] of used)
    if (!known.has(name)) complain(path, `No earlier step reads "${name}". ${choices(known.keys())}`);
  for (const [name, path] of Object.entries(step.read ?? {})) {
    if (!/^[a-z]\w*$/i.test(name))
      complain(['read', name], 'A name starts with a letter, and has only letters, digits and underscores.');
    const [root = ''] = path.split('.');
    if (!Object.hasOwn(READ_ROOTS, root))
      complain(['read', name], `A path cannot start with "${root}". ${choices(Object.keys(READ_ROOTS))}`);
    known.set(name, 1);
  }
  try {
    fillCaption(step.caption ?? '', known);
  } catch {
    complain(
      ['caption'],
      'A placeholder in this caption is not valid. Write {name}, {name, number} or {name, plural, one {# tool} other {# tools}}.',
    );
  }
}

function checkSteps(file: YamlFile, { protocol = 'mcp', steps }: ServerStory, warnings: string[]): void {
  const known: Values = new Map();
  const ids = steps.map(idOf);
  for (const [index, step] of steps.entries()) {
    const complain: Complain = (path, message) => file.complain(['steps', index, ...path], message);
    checkVerb(
      step,
      protocol,
      steps.slice(0, index).some(({ send }) => send),
      complain,
    );
    checkSend(step, protocol, complain);
    checkActors(step, complain);
    checkNames(step, known, complain);
    if (ids.indexOf(idOf(step, index)) < index) complain(['id'], `Two steps have the id "${ids[index]}".`);
    for (const name of namesIn(step.caption ?? ''))
      if (!known.has(name) && known.size > 0)
        warnings.push(
          `${file.name}:${file.lineOf(['steps', index, 'caption'])}: No step so far reads "${name}", so {${name}} stays as text. ${choices(known.keys())}`,
        );
  }
}

function checkStory(file: YamlFile, story: ServerStory, warnings: string[]): void {
  for (const key of ['revision', 'elicitation'] as const)
    if (story[key] && (story.protocol ?? 'mcp') !== 'mcp') file.complain([key], `"${key}" is only for MCP.`);
  for (const path of [['title'], ['question'], ...story.steps.map((_, index) => ['steps', index, 'caption'])])
    if (/^\S/.test(file.commentAfter(path) ?? ''))
      file.complain(path, `YAML takes the text after " #" for a comment. ${QUOTE_IT}`);
  const stops = story.steps.flatMap((step, index) => (step.caption?.trim() ? idOf(step, index) : []));
  if (story.still && !stops.includes(story.still))
    file.complain(
      ['still'],
      `No step with a caption has the id "${story.still}".${stops.length > 0 ? ` ${choices(stops)}` : ''}`,
    );
  checkSteps(file, story, warnings);
}

/** YAML's own words for a colon, a quote or a brace in a sentence don't say what to do. */
function explainProse(problem: string, name: string, lines: string[]): string {
  if (/is missing|not a key|unique|Too small/.test(problem)) return problem;
  // A quote that is never closed is reported at the end of the text.
  const open = problem.includes('Missing closing') ? lines.findIndex((text) => OPEN_QUOTE.test(text)) + 1 : 0;
  const line = open || Number.parseInt(problem.slice(name.length + 1));
  const key = PROSE_LINE.exec(lines[line - 1] ?? '')?.[1];
  return key ? `${name}:${line}: YAML does not read this ${key} as text. ${QUOTE_IT}` : problem;
}

/** Reads and checks an author's story. */
export function readServerStory(name: string, written: string): ReadStory {
  const text = written.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const lines = text.split('\n');
  const file = new YamlFile(name, text);
  const warnings: string[] = [];
  const placeOf = (step: number): string => `${name}:${file.lineOf(['steps', step])}`;
  const refused = (...problems: string[]): ReadStory => ({
    story: undefined,
    problems: [...new Set(problems)],
    warnings,
    placeOf,
  });
  if (lines.every((line) => /^\s*(#|$)/.test(line)))
    return refused(`${name}:1: The file is empty. A story needs a "title" and "steps".`);
  let story: ServerStory | undefined;
  try {
    story = file.read(SERVER_STORY);
    // This throws if an alias is inside its own anchor.
    JSON.stringify(story);
  } catch {
    return refused(`${name}: An alias is missing, repeated too often, or inside its own anchor.`);
  }
  if (!story) return refused(...file.problems.map((problem) => explainProse(problem, name, lines)));
  checkStory(file, story, warnings);
  return file.problems.length > 0 ? refused(...file.problems) : { story, problems: [], warnings, placeOf };
}
