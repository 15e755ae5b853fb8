import { isObject, type JsonObject } from '../../protocol/jsonrpc/message';
import { objectOf } from '../reading/terms';

const MAX_NODES = 500;
const MAX_LEVELS = 20;
const TYPES: unknown[] = ['object', 'array', 'string', 'number', 'integer', 'boolean', 'null'];
const LIMITS = ['minimum', 'maximum', 'minItems', 'maxItems'];
const LOCAL_REF = /^#\/(\$defs|definitions)\/([^/]+)$/;

/**
 * A schema from a log, cut down to keywords that are cheap to check and mean the same in every draft. Its patterns
 * could take for ever, and its references could loop. It accepts all that the original does, and more.
 */
export function plainSchema(root: JsonObject): JsonObject {
  let nodes = 0;

  function simplify(schema: unknown, level: number): JsonObject {
    if (!isObject(schema) || level > MAX_LEVELS || ++nodes > MAX_NODES) return {};
    const inner = (part: unknown): JsonObject => simplify(part, level + 1);
    const some = <T>(items: T[]): T[] | undefined => (items.length <= MAX_NODES - nodes ? items : undefined);
    const { $ref, type, required, properties, items, allOf } = schema;
    if ($ref !== undefined) {
      const [, shelf = '', name = ''] = (typeof $ref === 'string' && LOCAL_REF.exec($ref)) || [];
      return inner(objectOf(root[shelf])[name]);
    }
    // OpenAPI's word for "or null", which some validators honour.
    if (schema.nullable === true) return {};
    const plain: JsonObject = {};
    if (type !== undefined && some([type].flat())?.every((name) => TYPES.includes(name))) plain.type = type;
    if (Array.isArray(required) && some(required)?.every((name) => typeof name === 'string'))
      plain.required = required;
    if (
      Array.isArray(schema.enum) &&
      some(schema.enum)?.every((value) => !value || typeof value !== 'object')
    )
      plain.enum = schema.enum;
    for (const keyword of LIMITS) if (typeof schema[keyword] === 'number') plain[keyword] = schema[keyword];
    if (isObject(items) && schema.prefixItems === undefined) plain.items = inner(items);
    const members = some(Object.entries(objectOf(properties)));
    if (members) {
      plain.properties = Object.fromEntries(members.map(([name, part]) => [name, inner(part)]));
      if (schema.additionalProperties === false && schema.patternProperties === undefined)
        plain.additionalProperties = false;
    }
    const choices = schema.anyOf ?? schema.oneOf;
    if (Array.isArray(choices) && choices.length > 0 && some(choices)) plain.anyOf = choices.map(inner);
    if (Array.isArray(allOf) && some(allOf)) plain.allOf = allOf.map(inner);
    return plain;
  }

  return simplify(root, 0);
}
