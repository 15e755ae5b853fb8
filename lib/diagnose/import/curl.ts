import { LONGEST_COMMAND, readCurlCommand } from './curl-command';
import { toExchange, type PastedHead, type Transfer } from './curl-transfer';
import { writeExchanges } from './http-exchanges';
import type { Importer } from './importer';
import { JsonSpan } from './json-span';
import { eachLine } from './lines';
import { SSE_FIELD, type PastedLine } from './sse-stream';
import { TraceBuilder } from './trace-builder';

const COMMAND = /^(?:[^\n]{0,120}?[$%#>❯➜✗)] {1,2}|➜ [^\n]{1,80}? | {0,8})(?=curl(?:\.exe)? +[-'"$\\hl\d])/;
const REQUEST = /^> ([A-Z]{3,7}) (\S{1,8000}) HTTP\/[\d.]+/;
const STATUS = /^(< )?HTTP\/[\d.]{1,3} (\d{3})\b/;
const HEADER = /^([<>] )?([\w-]+): ?/;
const ERROR = /^curl: \(\d+\) /;
const NOTE = /^(?:\*(?: |$)|[{}] \[\d+ bytes data\]|Note: Unnecessary use| *% Total +%| *Dload +Upload)/;
/** A body need not end its line, and then this follows it on the same one. */
const GLUED = /\* (?:Connection #\d|Closing connection)|curl: \(\d+\) /;
const METER =
  /\r? {0,3}(?:[\d.]{1,6}[kMG]? {1,8}){8}(?:[-\d]{1,2}:[-\d]{2}:[-\d]{2} {1,8}){3}[\d.]{1,6}[kMG]?/g;
const CONTINUES = /[\\`^] ?$/;

/** Gathers a command that runs over several lines, by backslashes, an open quote or a here-document. */
class CommandLines {
  text = '';
  input: string[] | undefined;
  bodyLine: number;
  #quote = '';
  #inputEnd: string | undefined;

  constructor(readonly line: number) {
    this.bodyLine = line;
  }

  /** Returns whether the command is complete. */
  add(written: string, line: number): boolean {
    // A shell prompts for each further line with `> `.
    const text = line === this.line ? written : written.replace(/^(?:>>?|d?quote>|heredoc>)(?: |$)/, '');
    if (this.input) {
      if (text.trim() === this.#inputEnd) return true;
      this.input.push(text);
      return false;
    }
    if (/(?:^| )(?:-d|--data|--json)/.test(text) && this.#quote === '') this.bodyLine = line;
    for (let at = 0; at < text.length; at++) {
      const char = text[at] as string;
      if (char === '\\' && this.#quote !== "'") at++;
      else if (char === this.#quote) this.#quote = '';
      else if (this.#quote === '' && (char === "'" || char === '"')) this.#quote = char;
    }
    const more = this.#quote !== '' || CONTINUES.test(text);
    if (this.text.length <= LONGEST_COMMAND)
      this.text += this.#quote ? `${text}\n` : `${text.replace(CONTINUES, '')} `;
    if (more) return false;
    this.#inputEnd = /<<-? ?['"]?(\w+)['"]? $/.exec(this.text)?.[1];
    if (this.#inputEnd !== undefined) this.input = [];
    return this.#inputEnd === undefined;
  }
}

/** Sorts a terminal's lines into transfers. curl's notes, its heads and the body may be mixed in any order. */
class Terminal {
  #now: Transfer = { body: [] };
  readonly transfers = [this.#now];
  #typing: CommandLines | undefined;
  /** The head that unmarked lines belong to, as `-i` prints them. */
  #plainHead: PastedHead | undefined;
  #verboseHead: PastedHead | undefined;

  #begin(command?: Transfer['command']): void {
    this.transfers.push((this.#now = { command, body: [] }));
  }

  endCommand(): void {
    if (!this.#typing) return;
    const { text, input, line, bodyLine } = this.#typing;
    const command = readCurlCommand(text, input?.join('\n'));
    this.#typing = this.#plainHead = undefined;
    this.#begin(command && { ...command, line, bodyLine });
  }

  take(text: string, line: number): void {
    if (this.#typing) {
      if (!REQUEST.test(text) && !STATUS.test(text) && !/^\* +(Trying|Host) /.test(text))
        return this.#typing.add(text, line) ? this.endCommand() : undefined;
      this.endCommand();
    }
    if (text === '' || SSE_FIELD.test(text)) return this.#takeOutput({ line, text });
    const json = text.startsWith('{"') ? new JsonSpan(text, 0) : undefined;
    const glued = json ? (json.whole ? json.end : -1) : text.search(GLUED);
    if (glued > 0) this.#takeOutput({ line, text: text.slice(0, glued) });
    if (glued < text.length) this.#takePiece(glued > 0 ? text.slice(glued) : text, line);
  }

  #takePiece(text: string, line: number): void {
    let match;
    if (text.startsWith('{"')) this.#takeOutput({ line, text });
    else if ((match = REQUEST.exec(text))) {
      this.#verboseHead = { line, start: match.slice(1), headers: [], ended: false };
      if (this.#now.request || this.#now.response || !this.#now.command)
        this.#begin(this.#follows() ? this.#now.command : undefined);
      this.#now.request = this.#verboseHead;
    } else if ((match = STATUS.exec(text)))
      this.#takeStatus(match[1] !== undefined, match[2] as string, text, line);
    else if (/^[<>] ?$/.test(text) && this.#verboseHead) {
      this.#verboseHead.ended = true;
      this.#verboseHead = undefined;
    } else if ((match = HEADER.exec(text))?.[1])
      this.#verboseHead?.headers.push([match[2] as string, text.slice(match[0].length).trim()]);
    else if (ERROR.test(text)) this.#now.error = { line, text };
    else if (NOTE.test(text)) return;
    else if ((match = COMMAND.exec(text))) {
      this.#typing = new CommandLines(line);
      if (this.#typing.add(text.slice(match[0].length), line)) this.endCommand();
    } else this.#takeOutput({ line, text });
  }

  /** Whether the same command goes on to another request: after a redirect, or once a proxy has opened a tunnel. */
  #follows(): boolean {
    const { request, response } = this.#now;
    return request?.start[0] === 'CONNECT' || response?.start[0]?.[0] === '3';
  }

  #takeStatus(verbose: boolean, status: string, text: string, line: number): void {
    const head: PastedHead = { line, start: [status], headers: [], ended: false };
    // With both -v and -i, each head is printed twice.
    const repeated = !verbose && this.#now.request !== undefined && this.#now.response?.start[0] === status;
    if (verbose) this.#verboseHead = head;
    else this.#plainHead = head;
    if (repeated || status[0] === '1' || (!verbose && /connection established/i.test(text))) return;
    if (this.#now.response) this.#begin();
    this.#now.response = head;
    this.#now.body = [];
  }

  #takeOutput(piece: PastedLine): void {
    const head = this.#plainHead;
    if (!head) return void this.#now.body.push(piece);
    const match = HEADER.exec(piece.text);
    if (match) return void head.headers.push([match[2] as string, piece.text.slice(match[0].length).trim()]);
    head.ended = true;
    this.#plainHead = undefined;
    if (piece.text !== '') this.#now.body.push(piece);
  }
}

/** A terminal in which curl ran, with `-v`, `-i`, `-N` or none of them, or just the stream that it printed. */
export const curl: Importer = {
  source: 'curl’s output or an event stream',
  sign: new RegExp(
    [REQUEST, STATUS, ERROR, /^data: ?[[{]|^event: ?(?:endpoint|message)$/]
      .map(({ source }) => source)
      .concat(String.raw`^(?![{"])(?:${COMMAND.source})[^\n]{0,2000}(?:https?://|localhost|\\$)`)
      .join('|'),
    'm',
  ),
  read(log, report) {
    const builder = new TraceBuilder();
    const terminal = new Terminal();
    const text = log.includes('--:--:--') ? log.replace(METER, '') : log;
    eachLine(text, report, (written, line) => terminal.take(written, line));

    const transfers = terminal.transfers.filter(({ request }) => request?.start[0] !== 'CONNECT');
    const exchanges = transfers.map((transfer) => toExchange(transfer, builder));
    // Output whose command was cut off, or took its URL from a variable, is most likely from the same server.
    let server = exchanges.find((exchange) => exchange.server)?.server;
    for (const exchange of exchanges) server = exchange.server ??= server;
    writeExchanges(builder, exchanges, false);

    const streams = exchanges.some(({ response }) => response?.events);
    const heads = transfers.some(({ request, response }) => request ?? response);
    if (streams && !exchanges.some(({ request }) => request?.head.method === 'POST'))
      builder.remarks.add(
        'A stream shows only what the server sent. The requests that it answers were not captured.',
      );
    return builder.finish(streams && !heads ? 'sse-stream' : 'curl-verbose');
  },
};
