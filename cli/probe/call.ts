import { isObject, type JsonObject } from '@/lib/protocol/jsonrpc/message';
import { tryParse } from '@/lib/trace/describe';
import { noSuch } from '../args/suggest';
import { failureOf, type Failure } from '../connect/cause';
import type { Connection } from '../connect/connect';
import type { Offer } from '../connect/offers';

export interface ToolCall {
  name: string;
  args: JsonObject;
}

/** From `--call` and `--args`. An error never repeats the arguments, since they may hold a secret. */
export function toolCallOf(name: string | undefined, json: string | undefined): ToolCall | undefined {
  if (name === undefined && json !== undefined)
    throw new Error('--args needs --call and the name of a tool.');
  if (name === undefined) return undefined;
  const args = tryParse(json ?? '{}');
  if (!isObject(args)) throw new Error(`--args must be a JSON object, such as --args '{"id": 7}'.`);
  return { name, args };
}

export async function callTool(
  { client, deadline, tap }: Connection,
  { name, args }: ToolCall,
  listed: Offer[],
): Promise<{ result?: JsonObject; failure?: Failure }> {
  const names = listed.map((tool) => tool.name);
  const step = `The call of ${name} failed.`;
  if (!names.includes(name))
    return {
      failure: {
        what: names.length > 0 ? noSuch('tool', name, names) : 'The server lists no tools to call.',
      },
    };
  try {
    const result = await deadline.wait(client.callTool(name, args, { timeoutMs: Infinity }));
    return { result, failure: result.isError ? { step, what: 'Its result has isError.' } : undefined };
  } catch (error) {
    return { failure: { ...failureOf(error, tap.trace), step } };
  }
}
