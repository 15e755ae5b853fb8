import { isObject, type JsonObject } from '../../protocol/jsonrpc/message';
import { METHODS, type MethodName } from '../../protocol/mcp/methods';
import { objectOf } from '../reading/terms';
import type { Rule } from '../rule';
import { always, must } from './binding';
import { featuresOf, isFinal } from './facts';
import { named, shown } from './words';

// The official SDK's schemas fill in what a result lacks, so the members that every revision requires are checked here.

/** Where a value is wrong, and what should be there. */
interface Misfit {
  path: string;
  value: unknown;
  wanted: string;
}
type Shape = (value: unknown) => Misfit | undefined;

const is =
  (wanted: string, fits: (value: unknown) => boolean): Shape =>
  (value) =>
    fits(value) ? undefined : { path: '', value, wanted };
const string = is('a string', (value) => typeof value === 'string');

function object(members: Record<string, Shape> = {}, wanted = 'an object'): Shape {
  const entries = Object.entries(members);
  return (value) => {
    if (!isObject(value)) return { path: '', value, wanted };
    for (const [key, shape] of entries) {
      const misfit = shape(value[key]);
      if (misfit) return { ...misfit, path: `.${key}${misfit.path}` };
    }
    return undefined;
  };
}

function array(item: Shape, wanted = 'an array'): Shape {
  return (value) => {
    if (!Array.isArray(value)) return { path: '', value, wanted };
    for (let index = 0; index < value.length; index++) {
      const misfit = item(value[index]);
      if (misfit) return { ...misfit, path: `[${index}]${misfit.path}` };
    }
    return undefined;
  };
}

const BLOCK = '`{"type": "text", "text": "…"}`';
const TYPES: unknown[] = ['text', 'image', 'audio', 'resource', 'resource_link'];
const textBlock = object({ text: string });
const anyBlock = object(
  { type: is('`text`, `image`, `audio`, `resource` or `resource_link`', (type) => TYPES.includes(type)) },
  `a block, such as ${BLOCK}`,
);
const block: Shape = (value) => (objectOf(value).type === 'text' ? textBlock : anyBlock)(value);
const inputSchema = object(
  {
    type: is(
      '`"object"`, in a JSON Schema and not a validation library’s own object',
      (type) => type === 'object',
    ),
  },
  'a JSON Schema, at the least `{"type": "object"}`',
);

const SHAPES = new Map<string, Shape>(
  Object.entries({
    initialize: object({
      protocolVersion: string,
      capabilities: object(),
      serverInfo: object({ name: string, version: string }),
    }),
    'server/discover': object({ supportedVersions: array(string), capabilities: object() }),
    'tools/list': object({ tools: array(object({ name: string, inputSchema })) }),
    'tools/call': object({ content: array(block, `an array of blocks, such as ${BLOCK}`) }),
    'resources/list': object({ resources: array(object({ uri: string, name: string })) }),
    'resources/templates/list': object({
      resourceTemplates: array(object({ uriTemplate: string, name: string })),
    }),
    'resources/read': object({ contents: array(object({ uri: string })) }),
    'prompts/list': object({ prompts: array(object({ name: string })) }),
    'prompts/get': object({ messages: array(object({ role: string, content: block })) }),
    'completion/complete': object({ completion: object({ values: array(string) }) }),
    'sampling/createMessage': object({
      role: string,
      model: string,
      content: is('a block', (value) => value instanceof Object),
    }),
    'elicitation/create': object({
      action: is('`accept`, `decline` or `cancel`', (action) =>
        ['accept', 'decline', 'cancel'].includes(action as string),
      ),
    }),
    'roots/list': object({ roots: array(object({ uri: string })) }),
  } satisfies Partial<Record<MethodName, Shape>>),
);
const anyResult = object({}, 'an object, if only `{}`');

const resultShape: Rule = {
  id: 'result-shape',
  summary: 'A result is an object, with the members that its method requires.',
  fix: 'Return the result in the form that the specification gives for this method.',
  spec: 'mcpMessages',
  severity: must(always),
  check({ byMethod }, report) {
    for (const [name, calls] of byMethod) {
      const method = METHODS.get(name);
      // `ping` has a rule of its own.
      if (method?.kind !== 'request' || name === 'ping') continue;
      const shape = SHAPES.get(name) ?? anyResult;
      for (const call of calls) {
        const response = call.partner;
        if (!response || response.partial) continue;
        const { result, error } = response.json;
        const misfit = result !== undefined && error === undefined && shape(result);
        if (!misfit || !isFinal(objectOf(result) as JsonObject)) continue;
        // A server of the other era may answer a probe with anything.
        if (response.revisions !== call.revisions || !method.senders(featuresOf(call)).includes(call.from))
          continue;
        const place = `\`result${misfit.path}\``;
        report(response, `In ${named(response).replace('The', 'the')}, ${place} is ${shown(misfit.value)}.`, {
          cause: name,
          spec: method.spec,
          fix: `Make ${place} ${misfit.wanted}.`,
        });
      }
    }
  },
};

export const RESULT_RULES = [resultShape];
