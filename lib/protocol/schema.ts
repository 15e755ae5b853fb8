import { Validator, type Schema } from '@cfworker/json-schema';
import type { Fault } from './jsonrpc/message';

/** Compiles a JSON Schema (2020-12) into a check that names the first thing wrong with a value. */
export function compileSchema(schema: object): (value: unknown) => Fault | undefined {
  const validator = new Validator(schema as Schema, '2020-12');
  return (value) => {
    // Errors run from the outermost keyword inwards; the last says most.
    const error = validator.validate(value).errors.at(-1);
    if (!error) return undefined;
    const path = error.instanceLocation
      .split('/')
      .slice(1)
      .map((part) => decodeURI(part).replaceAll('~1', '/').replaceAll('~0', '~'));
    const problem =
      error.keyword === 'false'
        ? 'No such property is allowed.'
        : error.error.replace(/^Instance/, 'The value');
    return { reason: path.length > 0 ? `${path.join('.')}: ${problem}` : problem, path };
  };
}
