import type { HttpExchange } from '@/lib/diagnose/conversation';
import { parseOrNothing } from '@/lib/diagnose/import/json-span';
import { answered, statusOf } from '@/lib/diagnose/reading/responses';
import { objectOf, requestHeader, SESSION_HEADER } from '@/lib/diagnose/reading/terms';
import { challengeOf } from '@/lib/protocol/oauth/challenge';
import type { ResponseHead, Trace } from '@/lib/trace/format';
import type { Failure } from './cause';
import { exchangesIn } from './tap';

// An HTTP response that did not answer the client's request, put into words.

const CHECK_PATH = 'The path is often /mcp, or /sse on an older server.';
const CHECK_LOG = 'The server’s own log should say more.';
const EMPTY_500 =
  'The TypeScript SDK sends a 500 with no body when a transport without sessions is used twice, so check that each request gets a new transport.';

/** The last exchange. But the GET that looks for an older server fails on most, and says less than the POST before it. */
function tellingExchange(exchanges: HttpExchange[]): HttpExchange | undefined {
  const [before, last] = [exchanges.at(-2), exchanges.at(-1)];
  if (!before || !last || last.request?.head.method !== 'GET') return last;
  const status = statusOf(last);
  const onlyTakesGet = statusOf(before) !== 400 && (status >= 500 || [401, 403, 429].includes(status));
  return onlyTakesGet ? last : before;
}

const isPage = (http: HttpExchange): boolean => /^text\/html/i.test(answered(http, 'Content-Type') ?? '');

/** The message of a JSON-RPC or OAuth error, the point of an error page (Express puts it in `pre`), or else the whole body. */
export function wordsOf(http: HttpExchange): string | undefined {
  const text = http.response?.text.trim() ?? '';
  const { error, error_description: description } = http.answered[0]?.json ?? objectOf(parseOrNothing(text));
  const message = objectOf(error).message ?? description;
  if (typeof message === 'string') return message;
  if (!isPage(http) || !text.startsWith('<')) return text || undefined;
  return (/<pre>([^<]+)/i.exec(text) ?? /<title>([^<]+)/i.exec(text))?.[1];
}

function of401(http: HttpExchange): Failure {
  const challenge = answered(http, 'WWW-Authenticate');
  const told = challenge ? ` Its challenge: ${challenge}` : '';
  return requestHeader(http, 'Authorization') === undefined
    ? {
        what: 'The server answered 401: the request needs a valid token.',
        advice: `Add --sign-in to sign in with your browser, or pass a token with --header "Authorization: Bearer <token>".${told}`,
      }
    : {
        what: 'The server answered 401: it does not accept your Authorization header.',
        advice: `Check that --header has the form "Authorization: Bearer <token>", that the token has not expired, and that it was issued for this server.${told}`,
      };
}

function of403(head: ResponseHead): Failure {
  const { scope, error, error_description: description } = challengeOf(head);
  const said = description ? ` The server adds: ${description}` : '';
  if (scope)
    return {
      what: `The server answered 403: this request needs the scope "${scope}".`,
      advice: `Get a token that has that scope, and pass it with --header. With --sign-in, name it in --scope.${said}`,
    };
  return {
    what: 'The server answered 403: this request is forbidden.',
    advice:
      (error === 'insufficient_scope'
        ? 'The token lacks a scope, and the server does not say which.'
        : 'The token may lack a scope, or the server may not allow this host name or origin.') + said,
  };
}

function of404(http: HttpExchange, quote: string | undefined): Failure {
  if (requestHeader(http, SESSION_HEADER) !== undefined || /[?&]session/i.test(http.request?.head.url ?? ''))
    return { what: 'The server answered 404 to a request in the session that it had just opened.' };
  if (!quote)
    return { what: 'The server answered 404: there is no MCP endpoint at this path.', advice: CHECK_PATH };
  if (/session/i.test(quote))
    return {
      what: 'The server answered 404:',
      advice:
        'The path is probably right, but the client had no session yet. A server does this when all its clients share one transport, and that transport has been closed. Create a new transport for each `initialize`, and restart the server.',
    };
  return {
    what: 'The server answered 404:',
    advice:
      http.answered.length > 0
        ? 'That answer comes from an MCP server, so the path is probably right.'
        : `Probably there is no MCP endpoint at this path. ${CHECK_PATH}`,
  };
}

function ofRedirect(status: number, location: string): Failure {
  return {
    what: `The server answered the POST with a ${status} redirect to ${location}. A client either stops there, or follows it with a GET and loses the message.`,
    advice:
      'If that address is the MCP endpoint, use it in place of this one, or make the server redirect with 307 or 308. If it is a login page, the server should answer 401 instead.',
  };
}

function explain(http: HttpExchange, head: ResponseHead): Failure {
  const { status } = head;
  const quote = wordsOf(http);
  const location = answered(http, 'Location');
  if (status >= 301 && status <= 303 && location) return ofRedirect(status, location);
  if (status === 401) return { ...of401(http), quote };
  if (status === 403) return { ...of403(head), quote };
  if (status === 404) return { ...of404(http, quote), quote };
  if (status >= 500)
    return {
      what: `The server answered ${status}.`,
      quote,
      advice: quote || status > 500 ? CHECK_LOG : `${CHECK_LOG} ${EMPTY_500}`,
    };
  if (isPage(http))
    return {
      what: `The server answered ${status} with a web page (HTML), not with MCP.`,
      quote,
      advice: 'Check the path, which is often /mcp, and any proxy or login page in front of it.',
    };
  return {
    what: `The server answered ${status}${status < 300 ? ', but sent no reply to the request' : ''}.`,
    quote,
  };
}

/** What the server's last word on HTTP means, if the trace ends in a failure. */
export function refusalIn(trace: Trace): Failure | undefined {
  const http = tellingExchange(exchangesIn(trace));
  if (!http?.response) return undefined;
  const { id, head } = http.response;
  return { ...explain(http, head), packet: id, response: head };
}

/** The failure, if the client's time ran out on the stream that it opened to look for HTTP+SSE. */
export function silentStreamIn(trace: Trace): Failure | undefined {
  const [post, stream] = exchangesIn(trace).slice(-2);
  if (!post || stream?.request?.head.method !== 'GET') return undefined;
  // A server on Streamable HTTP opens a stream for any GET, so its refusal of `initialize` is what matters.
  if (statusOf(post) === 400) return refusalIn(trace);
  return {
    what: `The server answered the POST with ${statusOf(post)}, like an HTTP+SSE server, but then sent no endpoint event in answer to the GET.`,
    advice:
      'Turn off buffering and compression for this path, in the server and in any proxy in front of it.',
    packet: stream.request.id,
  };
}
