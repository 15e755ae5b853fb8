import { ErrorCode } from '../../protocol/jsonrpc/message';
import { fullerLog, nextStep } from '../hosts/advice';
import type { Setup } from '../hosts/setup';

const FIX_BY_CODE: Record<number, string> = {
  [ErrorCode.parse]: 'The request was not valid JSON. Check its quotes, which shells on Windows remove.',
  [ErrorCode.methodNotFound]:
    'The other side has no handler for this method. Check the method’s spelling, and that the handler is registered before the server connects.',
  [ErrorCode.invalidParams]:
    'Compare the request’s `params` with what the other side expects. For a tool, see its `inputSchema` in `tools/list`.',
  [ErrorCode.internal]:
    'Code -32603 is an internal error: the handler threw an exception. Look for its stack trace in the server’s stderr or its own log.',
};

const TASK_NOT_FOUND =
  'The server probably doesn’t know this task. Check that its `ttlMs` has not run out, and that the server has not restarted. If there are several servers, route by the `Mcp-Name` header or share one task store.';

/** What to do about an error reply whose wording we do not know. */
export function fixForErrorCode(code: unknown, setup: Setup, method?: string): string {
  if (code === ErrorCode.invalidParams && method?.startsWith('tasks/')) return TASK_NOT_FOUND;
  // A probe calls no tool, so it cannot show more about a tool call.
  const more = method === 'tools/call' ? fullerLog(setup) : ` ${nextStep(setup)}`;
  return `${(typeof code === 'number' && FIX_BY_CODE[code]) || 'Read the reason that it gave.'}${more}`;
}
