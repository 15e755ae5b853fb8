import { isEventStream, type HttpHeaders } from '../../protocol/http';
import { isObject } from '../../protocol/jsonrpc/message';
import { formatSse } from '../../protocol/sse/writer';
import { messagesIn } from './gist';
import type { LoggedMessage, OutputEntry } from './host-log';
import { hasNoBody, headersFrom, splitUrl } from './http-parts';
import { CUT_END } from './importer';
import { parseOrNothing } from './json-span';
import type { Side, TraceBuilder } from './trace-builder';

// At trace level VS Code logs each message, each HTTP request and each response's head, with nothing to link them.

const FETCHING = /^Fetching (http\S+) with options: /;
const FETCHED = /^Fetched (http\S+): /;
const REDIRECT = /^Redirect \(\d+\) from (\S+) to (\S+)/;
const REFUSAL =
  /^(?:Connection state: Error )?(\d{3}) status (sending message|connecting) to \S+(?: as SSE:| for async [^:]*:|(?<=:)|(, will attempt))? ?/;
/** A request that failed is never answered, so only the newest are kept waiting. */
const MOST_WAITING = 64;

/** A line that logs a message. That is missing if the log was cut there. */
export interface Said {
  from: Side;
  message: LoggedMessage | undefined;
}

interface Fetch {
  exchange: number;
  method: string;
  url: string;
  /** The id of the JSON-RPC request in it. */
  id: unknown;
  answer?: { status: number; streams: boolean; body?: LoggedMessage; line: number };
}

/** Whether this could be the answer to that request, if both sides keep to the protocol. */
function suits({ method, id }: Fetch, status: number, headers: HttpHeaders, next: string): boolean {
  const [, refused, doing] = REFUSAL.exec(next) ?? [];
  if (Number(refused) === status) return (method === 'GET') === (doing === 'connecting');
  if (status === 405) return method !== 'POST';
  if (status === 202) return method === 'POST' && id === undefined;
  return status >= 300 || id !== undefined || (method === 'GET' && isEventStream(headers));
}

/** Writes one run of an HTTP server. */
export function writeFetches(
  builder: TraceBuilder,
  run: OutputEntry[],
  said: (entry: OutputEntry) => Said | undefined,
): void {
  /** A body is logged after its head, so packets are written once the run has been read. */
  const steps: (() => void)[] = [];
  const waiting: Fetch[] = [];
  const byId = new Map<unknown, Fetch>();
  let listening: Fetch | undefined;
  let newest: Fetch | undefined;
  let refused: Fetch | undefined;
  let awaitsEndpoint = false;

  const options = new Map<OutputEntry, { url: string; method: string; headers: HttpHeaders; body: string }>();
  for (const entry of run) {
    const [lead, url] = FETCHING.exec(entry.text) ?? [];
    const init = lead && parseOrNothing(entry.text.slice(lead.length));
    if (!url || !isObject(init)) continue;
    const { method, headers, body } = init;
    options.set(entry, {
      url,
      method: typeof method === 'string' ? method : 'GET',
      headers: headersFrom(headers),
      body: typeof body === 'string' ? body : '',
    });
  }
  const fetchedBodies = new Set([...options.values()].map(({ body }) => body));
  let postUrl = [...options.values()][0]?.url ?? '/';

  function ask(
    entry: OutputEntry,
    method: string,
    url: string,
    headers: HttpHeaders | undefined,
    body: LoggedMessage,
  ): Fetch {
    const { text, json = parseOrNothing(text), gist } = body;
    const [first] = messagesIn(gist ?? json);
    const fetch: Fetch = {
      exchange: builder.newExchange(),
      method,
      url,
      id: first?.method === undefined ? undefined : first.id,
    };
    if (fetch.id !== undefined) byId.set(fetch.id, (newest = fetch));
    const head = { method, url: splitUrl(url).path, headers: headers ?? {} };
    const lacks = { ...(!headers && { someHeaders: true as const }), ...(gist && { gist }) };
    steps.push(() =>
      builder.send(
        'client',
        entry,
        { part: 'request', head, text, ...lacks },
        { exchange: fetch.exchange, json },
      ),
    );
    return fetch;
  }

  function stream(
    entry: OutputEntry,
    { exchange }: Fetch,
    text: string,
    { gist }: Partial<LoggedMessage> = {},
  ): void {
    steps.push(() =>
      builder.send('server', entry, { part: 'chunk', text, ...(gist && { gist }) }, { exchange }),
    );
  }

  function answer(entry: OutputEntry, url: string, logged: unknown, next: string): void {
    if (!isObject(logged) || !Number.isFinite(logged.status)) return;
    const head = { status: logged.status as number, headers: headersFrom(logged.headers) };
    const asked = waiting.filter((fetch) => fetch.url === url);
    const fetch = asked.find((each) => suits(each, head.status, head.headers, next)) ?? asked[0];
    if (!fetch) return;
    if (asked.length > 1)
      builder.remarks.add(
        'VS Code does not say which request a response is for. Where several were waiting, the likeliest was chosen.',
      );
    waiting.splice(waiting.indexOf(fetch), 1);
    const streams = head.status < 300 && isEventStream(head.headers);
    const known: Fetch['answer'] = (fetch.answer = { status: head.status, streams, line: entry.line });
    if (streams && fetch.method === 'GET') listening = fetch;
    if (head.status >= 300) refused = fetch;
    steps.push(() => {
      const { text = '', json, gist } = known.body ?? {};
      const lacks = streams ? { streams } : !known.body && !hasNoBody(head) && { noBody: true as const };
      const { exchange } = fetch;
      builder.send(
        'server',
        { ...entry, line: known.line },
        { part: 'response', head, text, ...lacks, ...(gist && { gist }) },
        { exchange, json },
      );
      if (!streams) builder.close(exchange);
    });
  }

  function receive(entry: OutputEntry, message: LoggedMessage): void {
    const { text, json, gist } = message;
    const [first] = messagesIn(gist ?? json);
    const own = first && first.method === undefined ? byId.get(first.id) : undefined;
    if (own) byId.delete(own.id);
    if (
      own?.answer &&
      !own.answer.streams &&
      !own.answer.body &&
      own.answer.status < 300 &&
      own.answer.status !== 202
    )
      return void Object.assign(own.answer, { body: message, line: entry.line });
    const open = newest?.answer?.streams && byId.has(newest.id) ? newest : undefined;
    const related = first?.id !== undefined || first?.method === 'notifications/progress';
    const carrier =
      own && own.answer?.status !== 202 ? own : related ? (open ?? listening) : (listening ?? open);
    if (carrier?.answer?.streams) {
      stream(entry, carrier, formatSse({ data: text }), message);
      if (carrier === own) steps.push(() => builder.close(own.exchange));
      return;
    }
    const exchange = (carrier ?? own ?? newest)?.exchange;
    steps.push(() =>
      builder.send(
        'server',
        entry,
        { part: 'data', stream: 'logged', text, ...(gist && { gist }) },
        { exchange, json },
      ),
    );
  }

  for (const [index, entry] of run.entries()) {
    const { text, level } = entry;
    const { from, message } = said(entry) ?? {};
    const request = options.get(entry);
    let match;
    if (from) {
      if (message && from === 'server') receive(entry, message);
      else if (message && !fetchedBodies.has(message.text)) ask(entry, 'POST', postUrl, undefined, message);
    } else if (request) {
      const { method, url, headers, body } = request;
      if (method === 'POST' && body.includes('"jsonrpc"')) postUrl = url;
      // The `endpoint` event is not logged, but where the next message goes shows what it said.
      if (awaitsEndpoint && listening && method === 'POST') {
        stream(entry, listening, formatSse({ event: 'endpoint', data: splitUrl(url).path }));
        awaitsEndpoint = false;
      }
      if (waiting.push(ask(entry, method, url, headers, { text: body })) > MOST_WAITING) waiting.shift();
    } else if ((match = FETCHED.exec(text))) {
      answer(
        entry,
        match[1] as string,
        parseOrNothing(text.slice(match[0].length)),
        run[index + 1]?.text ?? '',
      );
    } else if (text.startsWith('Fetching ') && entry.last) builder.remarks.add(CUT_END);
    else {
      if ((match = REDIRECT.exec(text))) {
        const [, old, moved = ''] = match;
        const fetch = waiting.find(({ url }) => url === old);
        if (fetch) fetch.url = moved;
      } else if ((match = REFUSAL.exec(text)) && !match[3] && refused?.answer?.status === Number(match[1])) {
        refused.answer.body ??= {
          text: text.slice(match[0].length).replace(/; will retry with new session ID$/, ''),
        };
      }
      if (text.endsWith('fall back to legacy SSE')) [awaitsEndpoint, listening] = [true, undefined];
      steps.push(() => builder.log(entry, text, level));
    }
  }
  for (const step of steps) step();
}
