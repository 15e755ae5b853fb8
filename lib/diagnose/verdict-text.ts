import { count } from '../trace/describe';
import type { LogReport } from './check-log';
import type { Verdict } from './verdict';

// The verdict in words, as the command and the page give it.

export const HEADLINES: Record<Verdict, string> = {
  fault: 'Found a cause',
  failed: 'Something failed, but the log does not show why',
  clean: 'The traffic in this log succeeded',
  unknown: 'This log does not show whether it worked',
};

/** Only JSON-RPC is counted. A plain HTTP or SSE log has none, though its diagram is full of messages. */
export function messageCountOf({ messages }: LogReport): string {
  return count(messages, messages === 0 ? 'JSON-RPC message' : 'message');
}

/** Sentences that qualify the headline. */
export function caveatsOf({ verdict, format, messages, linesNotUnderstood, findings }: LogReport): string[] {
  const lines = `${count(linesNotUnderstood, 'line')} ${linesNotUnderstood === 1 ? 'was' : 'were'} not understood`;
  return [
    ...(format === 'wirewalk-trace'
      ? ['An export carries its findings with it, so read any command or config in them before you use it.']
      : []),
    ...(verdict === 'unknown' && findings.length === 0
      ? [
          messages === 0
            ? 'Wirewalk found no JSON-RPC messages, and no failure that it recognises. It doesn’t judge other HTTP or SSE traffic. If this is from an MCP server, paste more of the log, or run `wirewalk probe` on the server.'
            : 'Wirewalk found no failure that it recognises, but not enough evidence of success either. Paste more of the log, or run `wirewalk probe` on the server.',
        ]
      : []),
    ...(linesNotUnderstood > 0
      ? [`${lines}. Wirewalk only searched those lines for signs of an error.`]
      : []),
  ];
}
