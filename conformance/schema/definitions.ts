import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dereference, validate, type Schema } from '@cfworker/json-schema';
import { isObject, type JsonObject } from '@/lib/protocol/jsonrpc/message';
import type { Revision } from '@/lib/protocol/mcp/revisions';

/** One revision's official schema. Its root accepts anything, so each message is held to the definition of its method. */
export class Definitions {
  readonly #all: Record<string, Schema>;
  readonly #lookup: ReturnType<typeof dereference>;
  readonly #draft: '7' | '2020-12';
  readonly #byMethod = new Map<unknown, string>();

  constructor(folder: string, revision: Revision) {
    const root = JSON.parse(readFileSync(join(folder, `${revision}.json`), 'utf8')) as Schema;
    this.#all = root.$defs ?? root.definitions;
    this.#draft = root.$defs ? '2020-12' : '7';
    this.#lookup = dereference(root);
    for (const [name, { properties }] of Object.entries(this.#all)) {
      const method = (properties?.method as Schema | undefined)?.const;
      if (method && !/^(Client|Server)/.test(name)) this.#byMethod.set(method, name);
    }
  }

  /** What is wrong with a batch as a whole, if anything is. */
  batchFault(batch: unknown[]): string | undefined {
    return this.#fault('JSONRPCMessage', batch);
  }

  /** `answers` is the method of the request that a response belongs to. */
  faultOf(message: unknown, answers?: string): string | undefined {
    if (!isObject(message)) return 'A message must be an object.';
    if ('method' in message) return this.#callFault(message);
    if (!('error' in message)) return this.#resultFault(message, answers);
    if ('result' in message) return 'It has both a result and an error.';
    return this.#fault(this.#first('JSONRPCErrorResponse', 'JSONRPCError'), message);
  }

  #callFault(message: JsonObject): string | undefined {
    const name = this.#byMethod.get(message.method);
    if (!name) return `There is no method ${JSON.stringify(message.method)}.`;
    const isRequest = name.endsWith('Request');
    if (!isRequest && 'id' in message) return 'A notification has no id.';
    return (
      this.#fault(isRequest ? 'JSONRPCRequest' : 'JSONRPCNotification', message) ?? this.#fault(name, message)
    );
  }

  #resultFault(message: JsonObject, answers: string | undefined): string | undefined {
    const envelope = this.#fault(this.#first('JSONRPCResultResponse', 'JSONRPCResponse'), message);
    if (envelope) return envelope;
    const name = this.#byMethod.get(answers)?.replace(/Request$/, 'Result');
    if (!name) return 'It answers no request of this revision.';
    const result = message.result as JsonObject;
    if (result.resultType !== 'input_required') return this.#fault(this.#first(name, 'EmptyResult'), result);
    // Where a response may be either, the union is of no use: all but `resultType` is optional in this branch.
    if (!JSON.stringify(this.#all[`${name}Response`] ?? {}).includes('/InputRequiredResult'))
      return `${answers} cannot ask for input.`;
    if (!result.inputRequests && !result.requestState)
      return 'It has neither inputRequests nor requestState.';
    return this.#fault('InputRequiredResult', result);
  }

  #first(name: string, otherwise: string): string {
    return name in this.#all ? name : otherwise;
  }

  #fault(name: string, value: unknown): string | undefined {
    const error = validate(value, this.#all[name] ?? false, this.#draft, this.#lookup).errors.at(-1);
    return error && `${name} at ${error.instanceLocation}: ${error.error}`;
  }
}
