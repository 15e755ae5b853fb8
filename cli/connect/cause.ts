import { RpcError } from '@/lib/protocol/jsonrpc/message';
import { HttpFailure } from '@/lib/protocol/mcp/client/transport';
import { SessionExpired } from '@/lib/protocol/mcp/legacy/http-client';
import { UNSUPPORTED_VERSION } from '@/lib/protocol/mcp/modern/wire';
import { REVISIONS } from '@/lib/protocol/mcp/revisions';
import { SignInError } from '@/lib/protocol/oauth/sign-in-error';
import type { ResponseHead, Sent, Trace } from '@/lib/trace/format';
import { causeOf } from '../terminal/system-error';
import { Silence } from './deadline';
import { refusalIn, silentStreamIn } from './refusal';

/** Something that the client tried and could not do. Its parts are whole, since the report redacts before it cuts. */
export interface Failure {
  /** What the client was doing, if not connecting. */
  step?: string;
  what: string;
  /** The server's own words. */
  quote?: string;
  advice?: string;
  /** It says why, and not only what, failed. */
  isCause?: boolean;
  /** The packet that shows it, and its head if it is an HTTP response. */
  packet?: number;
  response?: ResponseHead;
}

const NETWORK: Record<string, string> = {
  ECONNREFUSED:
    'The connection was refused: nothing is listening at that address. Check the port, and that the server is running.',
  ENOTFOUND: 'The host name was not found in DNS. Check its spelling.',
  ECONNRESET: 'The server reset the connection before it answered. Check the server’s log for a crash.',
  UND_ERR_SOCKET: 'The server closed the connection before it had answered. Does it expect https?',
  ERR_SSL_WRONG_VERSION_NUMBER: 'The server does not use TLS on this port. Try http:// in place of https://.',
};

/** What went wrong on the network, if that is what the error is about. */
export function whyUnreachable(error: unknown): string | undefined {
  const cause = (error instanceof TypeError ? error.cause : error) as NodeJS.ErrnoException | undefined;
  if (cause?.code && Object.hasOwn(NETWORK, cause.code)) return NETWORK[cause.code];
  return cause && cause !== error ? `The server could not be reached: ${cause.message}.` : undefined;
}

/** Whether a process sent the client's first message straight back. */
export function echoes({ entries }: Trace): boolean {
  const piped = entries.filter((entry) => entry.type === 'sent' && entry.part === 'data');
  const asked = piped.find(({ stream }) => stream === 'stdin');
  return piped.some(({ stream, text }) => stream === 'stdout' && text.trim() === asked?.text.trim());
}

function ofSilence({ message }: Silence, packets: Sent[]): Failure {
  const asked = packets.findLast(({ from, text }) => from === 'client' && text.includes('"method"'));
  const method = /"method":"([^"]+)"/.exec(asked?.text ?? '')?.[1] ?? 'the client';
  return {
    what: `The server did not answer ${method} within ${message}.`,
    advice: packets.some(({ part }) => part === 'data')
      ? 'Does it read stdin, end each answer with a line break, and flush stdout? Python needs -u or flush=True for that. If it is only slow to start, raise --timeout.'
      : 'If it is only slow, raise --timeout.',
    packet: asked?.id,
  };
}

function ofErrorReply({ code, message, data }: RpcError, packets: Sent[]): Failure {
  const packet = packets.findLast(({ from, text }) => from !== 'client' && text.includes('"error"'))?.id;
  const supported: unknown = code === UNSUPPORTED_VERSION && Object(data).supported;
  if (!Array.isArray(supported))
    return { what: `The server answered with error ${code}:`, quote: message, packet };
  return {
    what: 'The server and Wirewalk have no MCP version in common. The server supports:',
    quote: supported.filter((version) => typeof version === 'string').join(', ') || 'none',
    advice: `Wirewalk supports ${REVISIONS.join(', ')}. Add one of those to the server, or upgrade wirewalk.`,
    isCause: true,
    packet,
  };
}

/** Why a step failed, from the error and from what had crossed the wire by then. */
export function failureOf(error: unknown, trace: Trace): Failure {
  const { message, syscall, cause } = error as NodeJS.ErrnoException;
  const packets = trace.entries.filter((entry) => entry.type === 'sent');
  if (error instanceof SignInError) return { what: message, isCause: true, response: error.refusal };
  if (syscall === 'spawn') return { what: `Cannot start the command: ${causeOf(error)}.`, isCause: true };
  if ((cause as NodeJS.ErrnoException | undefined)?.syscall?.startsWith('spawn'))
    return { what: message, isCause: true };
  if (echoes(trace))
    return {
      what: 'The command sent the client’s own message back.',
      isCause: true,
      advice:
        'Either the command is not an MCP server, or it echoes its input to stdout. A server must write only its own messages to stdout.',
    };
  if (error instanceof Silence) return silentStreamIn(trace) ?? ofSilence(error, packets);
  const refusal = refusalIn(trace);
  const denied = [401, 403].includes(refusal?.response?.status ?? 0);
  if (error instanceof RpcError) return refusal && denied ? refusal : ofErrorReply(error, packets);
  if (refusal && (error instanceof HttpFailure || error instanceof SessionExpired)) return refusal;
  return { what: whyUnreachable(error) ?? message };
}
