import { isObject, type JsonObject } from '../protocol/jsonrpc/message';
import type { History } from './history';
import { fieldsOf } from './meaning/words';
import { messageIndex } from './pairs';

/** A tool, resource or prompt that an MCP server has listed. */
export interface Offer {
  kind: 'tool' | 'resource' | 'prompt';
  name: string;
  description: string;
  /** A JSON Schema of what the user fills in. */
  schema: JsonObject;
  /** Only a resource has this. A resource template takes its `uri` from the user instead. */
  uri?: string;
}

export interface McpRequest {
  method: 'tools/call' | 'resources/read' | 'prompts/get';
  params: JsonObject;
}

type Details = Pick<Offer, 'kind' | 'schema' | 'uri'>;

const textOr = (value: unknown): string => (typeof value === 'string' ? value : '');
const objectsIn = (list: unknown): JsonObject[] => (Array.isArray(list) ? list.filter(isObject) : []);

/** A prompt's arguments are all strings. */
function promptSchema(args: JsonObject[]): JsonObject {
  return {
    properties: Object.fromEntries(
      args.map(({ name, description }) => [name, { type: 'string', description }]),
    ),
    required: args.filter(({ required }) => required).map(({ name }) => name),
  };
}

/** By the key that each list has in its result. */
const LISTS: Record<string, (listed: JsonObject) => Details> = {
  tools: ({ inputSchema }) => ({ kind: 'tool', schema: fieldsOf(inputSchema) }),
  resources: ({ uri }) => ({ kind: 'resource', schema: {}, uri: textOr(uri) }),
  resourceTemplates: ({ uriTemplate }) => ({
    kind: 'resource',
    schema: { properties: { uri: { type: 'string', default: textOr(uriTemplate) } }, required: ['uri'] },
  }),
  prompts: (prompt) => ({ kind: 'prompt', schema: promptSchema(objectsIn(prompt.arguments)) }),
};

export function keyOf({ kind, name, uri = '' }: Offer): string {
  return JSON.stringify([kind, name, uri]);
}

/** The request that uses an offer, with what the user filled in. */
export function requestFor({ kind, name, uri }: Offer, values: JsonObject): McpRequest {
  if (kind === 'resource') return { method: 'resources/read', params: { uri: uri ?? values.uri } };
  return { method: kind === 'tool' ? 'tools/call' : 'prompts/get', params: { name, arguments: values } };
}

function onceEach(offers: Offer[]): Offer[] {
  return [...new Map(offers.map((offer) => [keyOf(offer), offer])).values()];
}

/** Everything in the result of a list method, once each. The server may have sent anything. */
export function offersListed(result: JsonObject): Offer[] {
  return onceEach(
    Object.entries(LISTS).flatMap(([key, detailsOf]) =>
      objectsIn(result[key]).map((listed) => ({
        name: textOr(listed.name),
        description: textOr(listed.description),
        ...detailsOf(listed),
      })),
    ),
  );
}

/** The same for all the replies to the list methods. */
export function offersIn(history: History): Offer[] {
  return onceEach(
    messageIndex(history)
      .items.filter(({ request }) => textOr(request?.json.method).endsWith('/list'))
      .flatMap(({ json }) => offersListed(fieldsOf(json.result))),
  );
}
