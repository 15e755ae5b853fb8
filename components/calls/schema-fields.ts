import { isObject, type JsonObject } from '@/lib/protocol/jsonrpc/message';
import { tryParse } from '@/lib/trace/describe';
import { fieldsOf } from '@/lib/trace/meaning/words';
import { valueOf } from '../ui/schema-input';

/** One property of a schema, as a form shows it. */
export interface Field {
  name: string;
  /** The name of its control. A property's own name could hide one of the form's methods. */
  control: string;
  description: string;
  required: boolean;
  /** The schema to give to a `SchemaInput`. */
  input: JsonObject;
  /** Its text is read as JSON. */
  json: boolean;
}

const PLAIN_TYPES: unknown[] = ['string', 'number', 'integer', 'boolean'];
const COMBINERS = ['oneOf', 'anyOf', 'allOf', '$ref', 'patternProperties'];

const isPlain = (value: unknown): boolean => typeof value !== 'object';

/** An optional choice with no default gets an empty option, so that it can be left out. */
function inputFor(schema: JsonObject, required: boolean): Pick<Field, 'input' | 'json'> {
  const { type, enum: choices = [], default: preset } = schema;
  if (!PLAIN_TYPES.includes(type) || !isPlain(preset) || !Array.isArray(choices) || !choices.every(isPlain))
    return { input: { type: 'string', default: JSON.stringify(preset) }, json: true };
  const mayBeEmpty = !required && preset === undefined;
  if (mayBeEmpty && type === 'boolean')
    return { input: { type: 'string', enum: ['', 'true', 'false'] }, json: true };
  return { input: mayBeEmpty && schema.enum ? { ...schema, enum: ['', ...choices] } : schema, json: false };
}

/** The fields of an object's schema, or nothing if fields can't express it. The schema may hold anything. */
export function fieldsFor(schema: JsonObject): Field[] | undefined {
  const properties = Object.entries(fieldsOf(schema.properties));
  const isRecord = properties.length === 0 && isObject(schema.additionalProperties);
  if (isRecord || COMBINERS.some((keyword) => keyword in schema)) return undefined;
  return properties.map(([name, property]) => {
    const { description, title } = fieldsOf(property);
    const required = Array.isArray(schema.required) && schema.required.includes(name);
    return {
      name,
      control: `field:${name}`,
      description: [description, title].find((text) => typeof text === 'string') ?? '',
      required,
      ...inputFor(fieldsOf(property), required),
    };
  });
}

/** What the user entered, without the fields that are empty. It throws a message for people if JSON is broken. */
export function valuesIn(form: FormData, fields: Field[]): JsonObject {
  return Object.fromEntries(
    fields.flatMap(({ name, control, input, json }) => {
      const entered = valueOf(input, form.get(control));
      if (entered === undefined) return [];
      const value = json ? tryParse(String(entered)) : entered;
      if (value === undefined)
        throw new Error(`“${name}” must be JSON, such as ["a", "b"] or {"a": 1}. Text needs double quotes.`);
      return [[name, value]];
    }),
  );
}
