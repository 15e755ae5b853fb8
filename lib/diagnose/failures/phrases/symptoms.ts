import { fullerLog, hostName, nextStep, raiseTimeout } from '../../hosts/advice';
import { HOSTS } from '../../hosts/hosts';
import { inLab, TASKS_LESSON } from '../../rules/binding';
import { code } from '../../rules/words';
import { fixForErrorCode } from '../error-codes';
import { CLIENT_SIDE, type Phrase, type Seen } from '../phrase';

// What is left to say when no cause shows: a crash, an exit, a timeout, or only that something failed.

const HOST_SIDE = CLIENT_SIDE.filter((source) => source !== 'http');

function waited({ text }: Seen): string {
  const [, amount, unit] = /(?:after|within|over|[Ww]aited) ([\d.]{1,10}) ?(ms|s)/.exec(text) ?? [];
  return amount ? ` after ${Number(amount) / (unit === 'ms' ? 1000 : 1)} seconds` : '';
}

const isAtStart = ({ worked, text }: Seen): boolean =>
  !worked && !/tools\/call|CallTool|\b[Tt]ool\b/.test(text);

const isRemote = ({ host, nearby }: Seen): boolean =>
  host === HOSTS.n8n || /streamable ?http|\bSSE\b/i.test(nearby);

const timeout = {
  id: 'request-timed-out',
  from: HOST_SIDE,
  rank: 'symptom',
  spec: 'mcpTimeouts',
  replay: inLab('timeout'),
  lesson: (seen) => (isAtStart(seen) ? undefined : TASKS_LESSON),
  message: (seen) =>
    isAtStart(seen)
      ? `The server did not answer the first request, and ${hostName(seen)} timed out${waited(seen)}. ${isRemote(seen) ? 'A proxy may be buffering the response, or the client may have chosen the wrong transport.' : 'It may still have been starting, for example while `npx` or `uvx` downloaded it, or it may not be reading stdin at all.'}`
      : `A request timed out${waited(seen)}. The server was probably still working on it.`,
  fix: (seen) =>
    isAtStart(seen)
      ? `Run \`wirewalk probe\` on the server to see whether it answers. If it is slow, install it beforehand and do slow set-up after connecting. If it never answers, check that it uses the transport that the host expects. ${raiseTimeout(seen, 'longerStart')}`
      : `Make the tool report progress, or run it as a task. If the host has no tasks, return a job id at once and let a second call fetch the result. ${raiseTimeout(seen, 'longerCall')}`,
  config(seen) {
    const add = seen.host?.[isAtStart(seen) ? 'longerStart' : 'longerCall'];
    return add && { add };
  },
} satisfies Partial<Phrase>;

export const SYMPTOMS: Phrase[] = [
  {
    ...timeout,
    example: 'MCP client for `tides` timed out after 10 seconds.',
    says: [
      /timed out|deadline (?:exceeded|has elapsed)|[Rr]equest timeout|[Tt]imeout (?:exceeded|after|waiting|expired|\(\d)|Timeout(?:Error|Exception)|Maximum total timeout|which took over \d|Did not observe any item or terminal signal|did not (?:complete|respond) within|Failed to initialize server session/i,
    ],
  },
  {
    id: 'server-exited',
    example: 'MCP error -32000: Connection closed',
    says: [
      /Connection closed|connection closed(?:: |$)|Server transport closed|transport was closed during|[Tt]ransport (?:channel )?closed/,
      /[Pp]rocess (?:exited|terminated|quit)(?: (?:unexpectedly|early|before)| with (?:exit )?(?:code|status|signal):? (?!0\b)(-?\w{1,12}))|exited with (?:code|status):? (?!0\b)(-?\d{1,10})|exit status:? ([1-9]\d{0,9})|shut down unexpectedly|server shut down|session was closed unexpectedly/,
      /MCP server [^\n]{1,120} disconnected|Server disconnected|Server exited before responding|connection dropped after|initialize\\?": EOF|write EPIPE|[Bb]roken pipe|failed to write to context server's stdin/,
    ],
    from: HOST_SIDE,
    rank: 'symptom',
    spec: 'mcpStdio',
    replay: inLab('exits'),
    message: (seen) =>
      isRemote(seen)
        ? 'The connection to the remote server closed before the client had its answer.'
        : `The server’s process exited${seen.word && ` with ${code(seen.word)}`}${seen.worked ? ' after it had been working' : ' before it answered'}, which closed the connection. The host’s line does not say why.`,
    fix: (seen) =>
      `Run \`wirewalk probe -- <server command>\` from another folder, with the exact command and arguments in the config. It shows what the server prints as it exits. If that works, the difference is the host’s \`PATH\`, working directory or \`env\`${seen.system === 'windows' ? ', and on Windows `npx` needs `cmd /c` in front' : ''}.${fullerLog(seen)}`,
  },
  {
    ...timeout,
    example: 'Waiting for server to respond to `initialize` request...',
    says: [/Waiting for server to respond to/],
    canBeNormal: true,
    message:
      'The host keeps waiting for the answer to `initialize`, but it never arrives. The server may still be downloading, may be waiting for a sign-in or for input, or may not be reading stdin at all.',
  },
  {
    id: 'no-tools',
    example: 'No prompts or tools found on the server.',
    says: [
      /No (?:prompts,? (?:or )?)?tools,? (?:or resources )?found on the server/,
      /Found 0 tools, 0 prompts,? and 0 resources|"hasTools":false,"hasPrompts":false,"hasResources":false/,
    ],
    from: HOST_SIDE,
    rank: 'symptom',
    canBeNormal: true,
    spec: 'mcpTools',
    message:
      'The host connected, but has no tools from this server. Either the server lists none, or the host skipped them all.',
    fix: 'Run `wirewalk probe` on the server to see what it lists. Check that it registers its tools before it connects, and declares the `tools` capability.',
  },
  {
    id: 'connection-failed',
    example: 'MCP startup incomplete (failed: tides)',
    says: [
      /MCP startup incomplete(?: \(failed:)?|Error in MCP: Client closed|\bNot connected\b|No connection found for server|MCP issues detected|^Failed to (?:connect|start)[^:\n]{0,80}$|[✗✘] Failed to connect|: failed$|- Disconnected\b|MCP servers? failed\b|Could not attach to MCP server|SSE fallback also failed|conn=failed|statusType: error|This operation was aborted|Closing transport \(|Already attempted transport fallback|Failed to reconnect to \S{1,80}$/,
    ],
    from: HOST_SIDE,
    rank: 'echo',
    spec: 'mcpTransports',
    message: 'The host says that the connection to the server failed or was closed, but not why.',
    fix: nextStep,
  },
  {
    id: 'connection-failed',
    example: 'No server info found',
    says: [/No server info found|Client closed for command|Server not yet created/],
    from: HOST_SIDE,
    rank: 'echo',
    canBeNormal: true,
    spec: 'mcpTransports',
    message: 'The host has no working connection to the server, and does not say why.',
    fix: nextStep,
  },
  {
    id: 'error-reply',
    example: 'MCP error -32603: The kiln is cold',
    says: [
      /\b(?:MCP error|MPC|Mcp error:|JSON-RPC error:?) (-\d{1,6})\b(?!:\n(?:Connection closed|Request timed))|"code": ?(-32\d{3})\b|McpError: /,
    ],
    from: HOST_SIDE,
    rank: 'refusal',
    unexplained: true,
    spec: 'rpcError',
    message: ({ word }) => `A request was answered with ${word ? `error ${word}` : 'an error'}.`,
    fix: (seen) => fixForErrorCode(Number(seen.word), seen),
  },
  {
    id: 'server-crashed',
    example: "thread 'main' panicked at src/main.rs:41:9:",
    says: [
      /panicked at [^\n]{1,300}:\n[^\n]{1,300}|panicked at |^panic: |fatal error: |Segmentation fault|SIGSEGV|Unhandled (?:exception|'error' event)|Exception in thread "|[Uu]ncaught [Ee]xception|[Uu]nhandled (?:[Pp]romise )?[Rr]ejection/,
      // An exception counts as a crash if it comes with its stack: after it in JavaScript and Java, before it in Python.
      /\b(?:[A-Z]\w{0,60})?(?:Error|Exception)(?: \[\w{1,60}\])?: [^\n]{0,2000}(?=\n[^\n]{0,60}?\bat \S[^\n]{0,400}:(?:line )?\d)/,
      /^(?:\| )?[\w.]{0,120}(?:Error|Exception)(?::|$)(?<=File "[^\n]{1,400}(?:\n[^\n]{0,400}){1,5})/,
    ],
    from: ['stderr', 'text'],
    rank: 'likely',
    spec: 'mcpStdio',
    message: ({ text, source, worked }) =>
      `${source === 'stderr' ? 'The server' : 'The program'} ${/panic/.test(text) ? 'panicked and crashed' : 'threw an exception that its code did not expect, and may have crashed'}${source === 'stderr' && !worked ? ' as it started' : ''}.`,
    fix: 'Go to the first line of the stack trace that is in the server’s own code, and fix the error there. If the server is not yours, upgrade it or send this line to its author.',
  },
];
