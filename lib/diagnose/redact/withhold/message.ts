import { isObject, type JsonObject } from '../../../protocol/jsonrpc/message';
import { META } from '../../../protocol/mcp/modern/wire';
import { envelopesOf, parse } from '../../reading/envelope';
import { WITHHELD, type Keeper } from './keeper';

// What stays of a JSON-RPC message. A member that is not listed here is withheld, and so is its key.

/** Writes what stays of a value, as JSON. */
type Shape = (value: unknown, keeper: Keeper) => string;

const GONE = JSON.stringify(WITHHELD);
const MAX_FLAG_DEPTH = 5;

/** Every key that is listed below. */
export const PROTOCOL_KEYS = new Set<string>();

/** Only its type stays, since a value of the wrong type is a common fault. */
const content: Shape = (value) => {
  if (Array.isArray(value)) return value.length === 0 ? '[]' : `[${GONE}]`;
  if (isObject(value)) return Object.keys(value).length === 0 ? '{}' : `{${GONE}:${GONE}}`;
  return value === null || value === '' ? JSON.stringify(value) : GONE;
};

/** Numbers and booleans stay, and a string goes through `keep`. */
const scalar =
  (keep: (text: string, keeper: Keeper) => string): Shape =>
  (value, keeper) => {
    if (typeof value === 'string') return JSON.stringify(keep(value, keeper));
    return typeof value === 'object' ? content(value, keeper) : JSON.stringify(value);
  };

const amount = scalar((text) => (/^(-?\d{1,6}|true|false|)$/.test(text) ? text : WITHHELD));
const name = scalar((text, keeper) => keeper.name(text));
const id = scalar((text, keeper) => keeper.id(text));
const alias = (kind: string): Shape => scalar((text, keeper) => keeper.alias(kind, text));

/** A string stays only if it is one of these words. */
const oneOf = (words: string): Shape => {
  const allowed = new Set(words.split(' '));
  return scalar((text) => (allowed.has(text.toLowerCase()) ? text : WITHHELD));
};
const role = oneOf('user assistant system tool');

const listOf =
  (item: Shape): Shape =>
  (value, keeper) =>
    Array.isArray(value) ? `[${value.map((each) => item(each, keeper)).join()}]` : item(value, keeper);

function objectOf(members: Record<string, Shape>): Shape {
  const shapes = new Map(Object.entries(members));
  for (const key of shapes.keys()) PROTOCOL_KEYS.add(key);
  return (value, keeper) => {
    if (!isObject(value)) return content(value, keeper);
    const kept: string[] = [];
    let hasOthers = false;
    for (const key in value) {
      const shape = shapes.get(key);
      if (shape) kept.push(`"${key}":${shape(value[key], keeper)}`);
      else hasOthers = true;
    }
    return `{${(hasOthers ? [...kept, `${GONE}:${GONE}`] : kept).join()}}`;
  };
}

const each = (keys: string, shape: Shape): Record<string, Shape> =>
  Object.fromEntries(keys.split(/\s+/).map((key) => [key, shape]));

/** An object whose keys are chosen by a peer. */
const recordOf =
  (keyOf: (key: string, keeper: Keeper) => string, member: Shape): Shape =>
  (value, keeper) =>
    isObject(value)
      ? `{${Object.keys(value)
          .map((key) => `${JSON.stringify(keyOf(key, keeper))}:${member(value[key], keeper)}`)
          .join()}}`
      : content(value, keeper);

/** Capabilities are names and switches. A setting inside one is content. */
function flags(depth = 1): Shape {
  const inner = depth < MAX_FLAG_DEPTH ? flags(depth + 1) : content;
  const record = recordOf((key, keeper) => keeper.name(key), inner);
  return (value, keeper) => (typeof value === 'boolean' ? String(value) : record(value, keeper));
}

const capabilities = flags();
const program = objectOf({ name, version: name, ...each('title description icons websiteUrl', content) });
const meta = objectOf({
  progressToken: id,
  [META.version]: name,
  [META.logLevel]: name,
  [META.subscriptionId]: id,
  [META.capabilities]: capabilities,
  [META.clientInfo]: program,
  [META.serverInfo]: program,
});
const schema = objectOf({
  type: listOf(name),
  ...each('$schema $defs $ref properties required additionalProperties items oneOf anyOf allOf', content),
});
const tool = objectOf({
  name,
  ...each('inputSchema outputSchema', schema),
  ...each('title description icons _meta', content),
  annotations: objectOf(each('readOnlyHint destructiveHint idempotentHint openWorldHint', amount)),
  execution: objectOf({ taskSupport: name }),
});
const described = each(
  'name title description uri uriTemplate arguments annotations icons size _meta',
  content,
);
const resource = objectOf({ ...described, mimeType: name, ...each('text blob', content) });
const block = objectOf({
  ...described,
  type: oneOf('text image audio resource resource_link tool_use tool_result json'),
  mimeType: name,
  resource,
  ...each('text data input content', content),
});
const messages = listOf(objectOf({ role, content: listOf(block) }));
const taskMembers = {
  taskId: alias('task'),
  status: oneOf('working input_required completed failed cancelled'),
  ...each('ttl ttlMs pollInterval pollIntervalMs', amount),
  ...each('statusMessage createdAt lastUpdatedAt', content),
};
const task = objectOf(taskMembers);
const inputKey = (key: string, keeper: Keeper): string => keeper.alias('input', key);
/** What a task holds when it has ended, or is waiting for input. */
const taskOutcome: Record<string, Shape> = {
  result: (value, keeper) => result(value, keeper),
  error: (value, keeper) => error(value, keeper),
  inputRequests: recordOf(
    inputKey,
    objectOf({ method: name, params: (value, keeper) => params(value, keeper) }),
  ),
};
const shared = {
  ...taskMembers,
  _meta: meta,
  protocolVersion: name,
  capabilities,
  requestState: alias('state'),
  tools: listOf(tool),
  messages,
  task,
  ...taskOutcome,
};

const paramsMembers = {
  ...shared,
  clientInfo: program,
  cursor: alias('cursor'),
  elicitationId: alias('elicitation'),
  ...each('requestId progressToken', id),
  name: content,
  level: oneOf('debug info notice warn warning error critical alert emergency'),
  mode: oneOf('form url'),
  ...each('progress total maxTokens', amount),
  ...each('arguments argument context data logger message reason uri url systemPrompt', content),
  requestedSchema: schema,
  ref: objectOf({ type: name, name, uri: content }),
  notifications: capabilities,
  inputResponses: recordOf(inputKey, (value, keeper) => result(value, keeper)),
};
const params = objectOf(paramsMembers);
const paramsWithName = objectOf({ ...paramsMembers, name });

const result: Shape = objectOf({
  ...shared,
  serverInfo: program,
  nextCursor: alias('cursor'),
  supportedVersions: listOf(name),
  ...each('resultType cacheScope stopReason', name),
  role,
  action: oneOf('accept decline cancel'),
  isError: amount,
  content: listOf(block),
  ...each('contents resources resourceTemplates roots', listOf(resource)),
  prompts: listOf(objectOf({ ...described, name })),
  tasks: listOf(task),
  ...each('structuredContent instructions description completion model', content),
});

const version = scalar((text) => (/^\d{4}-\d\d-\d\d$/.test(text) ? text : WITHHELD));
const error = objectOf({
  code: amount,
  message: scalar((text, keeper) => keeper.errorMessage(text)),
  data: objectOf({ supported: listOf(version), requested: version, requiredCapabilities: capabilities }),
});

/** Stands for an id that `JSON.parse` rounded, until its digits are put back. */
const LONG_ID = Symbol();
const envelopeMembers = { jsonrpc: name, method: name, result, error };
const envelopeId: Shape = (value, keeper) =>
  isObject(value) && LONG_ID in value ? String(value[LONG_ID]) : id(value, keeper);
const naming = objectOf({ ...envelopeMembers, id: envelopeId, params: paramsWithName });
const other = objectOf({ ...envelopeMembers, id: envelopeId, params });

/** In any other method than a tool's or a prompt's, `params.name` may be anybody's. */
export function isCalledByName({ method }: JsonObject): boolean {
  return typeof method === 'string' && /^(tools?|prompts?)\//.test(method);
}

/** What stays of one message, as JSON. */
export function withholdMessage(message: JsonObject, keeper: Keeper): string {
  return (isCalledByName(message) ? naming : other)(message, keeper);
}

/** What stays of a text that is a message or a batch. Nothing, if it is neither. */
export function withholdRpc(text: string, keeper: Keeper): string | undefined {
  const envelopes = envelopesOf(text, parse(text), false);
  const kept = envelopes.map(({ json, key }) => {
    const rounded = typeof json.id === 'number' && key !== String(json.id);
    return withholdMessage(rounded ? { ...json, id: { [LONG_ID]: key } } : json, keeper);
  });
  return envelopes[0]?.batched ? `[${kept.join()}]` : kept[0];
}
