import { isEventStream } from '../../../protocol/http';
import { isObject, type JsonObject } from '../../../protocol/jsonrpc/message';
import type { Entry, Mark, Sent, Trace } from '../../../trace/format';
import { parse } from '../../reading/envelope';
import { withholdEvent, withholdHeaders, withholdUrl } from './http';
import { WITHHELD, type Keeper } from './keeper';
import { isCalledByName, withholdMessage, withholdRpc } from './message';

// Builds each entry anew from the members that are known to be structure, so that nothing else can come along.

const EVENT_END = /\r\n\r\n|\n\n|\r\r/;
const ENDING = /^(exit -?\d{1,10}|(killed by |crashed ?)?(SIG[A-Z\d]{2,8})?|end of stdin|close|open)$/;

/** The program stays, without its folder or its arguments. */
function withholdSignal(text: string, keeper: Keeper): string {
  if (ENDING.test(text)) return text;
  const [, quoted, bare, rest] = /^spawn(?: (?:"([^"]*)"|(\S*))( )?|$)/.exec(text) ?? [];
  if (!text.startsWith('spawn')) return WITHHELD;
  const path = quoted ?? bare;
  if (path === undefined) return 'spawn';
  const program = keeper.name(path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1));
  // An unquoted path with a space in it ends early, so its last part may be the first name in a home folder.
  return `spawn ${/(users|home)[\\/]+[^\\/]*$/i.test(path) ? WITHHELD : program}${rest ? ` ${WITHHELD}` : ''}`;
}

/** What stays of a text that should be one message. Its line break stays too. */
export function withholdText(text: string, keeper: Keeper): string {
  if (text.trim() === '') return text;
  return (withholdRpc(text, keeper) ?? WITHHELD) + (text.endsWith('\n') ? '\n' : '');
}

function subjectOf({ text }: Sent): string | undefined {
  const json = parse(text);
  const name = isObject(json) && isCalledByName(json) && isObject(json.params) && json.params.name;
  return typeof name === 'string' ? name : undefined;
}

/** Withholds the entries of one trace, which it must be given in order. */
export class Withholder {
  /** By pipe or stream, the start of a line or event that an earlier packet began. */
  readonly #unfinished = new Map<string, string[]>();

  constructor(private readonly keeper: Keeper) {}

  actors({ actors }: Trace): Trace['actors'] {
    const names = new Set<string>();
    return actors.map(({ id, name, role }, index) => {
      const kept = this.keeper.name(name);
      // Findings name their server, so two servers must not end up with one name.
      const distinct = kept === WITHHELD || names.has(kept) ? `Server ${index}` : kept;
      names.add(distinct);
      return { id: this.keeper.id(id), name: distinct, role };
    });
  }

  entry(entry: Entry): Entry {
    const { type, at } = entry;
    if (type === 'sent') return this.#packet(entry);
    if (type === 'mark') return this.#mark(entry);
    return type === 'closed'
      ? { type, at, exchange: entry.exchange, by: entry.by }
      : { type, at, id: entry.id };
  }

  #mark({ type, at, actor, name, line, data }: Mark): Mark {
    const { keeper } = this;
    const level = typeof data?.level === 'string' ? keeper.name(data.level) : undefined;
    const kept = data && 'text' in data ? { text: WITHHELD, level } : undefined;
    return { type, at, actor: keeper.id(actor), name: keeper.name(name), line, data: kept };
  }

  #packet(packet: Sent): Sent {
    const { keeper } = this;
    const { type, at, id, exchange, line, part, gist } = packet;
    const kept: JsonObject = {
      type,
      at,
      id,
      exchange,
      from: keeper.id(packet.from),
      to: keeper.id(packet.to),
      line,
      part,
    };
    for (const flag of ['someHeaders', 'noBody', 'streams', 'failed']) if (flag in packet) kept[flag] = true;
    if (packet.part === 'data') kept.stream = packet.stream;
    if ('name' in packet) kept.name = keeper.name(packet.name);
    if (packet.part === 'request') {
      const { method, url, headers } = packet.head;
      const subject = Object.keys(headers).some((name) => /^mcp-name$/i.test(name))
        ? subjectOf(packet)
        : undefined;
      kept.head = {
        method: keeper.name(method),
        url: withholdUrl(url, keeper),
        headers: withholdHeaders(headers, keeper, subject),
      };
    } else if (packet.part === 'response')
      kept.head = { status: packet.head.status, headers: withholdHeaders(packet.head.headers, keeper) };
    if (gist) kept.gist = JSON.parse(withholdMessage(gist, keeper));
    kept.text = gist ? WITHHELD + (packet.text.endsWith('\n') ? '\n' : '') : this.#text(packet);
    return kept as unknown as Sent;
  }

  #text(packet: Sent): string {
    const { keeper } = this;
    const { text, exchange } = packet;
    const whole = (piece: string): string => withholdText(piece, keeper);
    const event = (piece: string): string => `${withholdEvent(piece, keeper, whole)}\n\n`;
    if (packet.part === 'signal') return withholdSignal(text, keeper);
    if (packet.part === 'chunk') return this.#inPieces(`${exchange}`, text, EVENT_END, event);
    if (packet.part === 'response' && isEventStream(packet.head.headers) && !parse(text))
      return this.#inPieces(`${exchange}`, text, EVENT_END, event);
    if (packet.part !== 'data' || ['logged', 'websocket', 'postMessage'].includes(packet.stream))
      return whole(text);
    if (packet.stream === 'stderr') return text.trim() === '' ? text : `${WITHHELD}\n`;
    return this.#inPieces(`${exchange} ${packet.stream}`, text, /\n/, (line) => `${whole(line)}\n`);
  }

  /** A message that came in several packets is written in the one that completes it, which is where readers find it. */
  #inPieces(key: string, text: string, end: RegExp, withhold: (piece: string) => string): string {
    const before = this.#unfinished.get(key) ?? [];
    // Only the new text is searched, or a long message in many packets would be searched again and again.
    if (before.length > 0 && !end.test(before.slice(-3).join('').slice(-3) + text)) {
      before.push(text);
      return '';
    }
    const pieces = (before.join('') + text).split(end);
    const rest = pieces.pop() as string;
    const kept = pieces.map(withhold).join('');
    // A message may lack its line break, which is a fault of its own.
    const unended = rest === '' ? '' : withholdRpc(rest, this.keeper);
    if (unended === undefined) this.#unfinished.set(key, [rest]);
    else this.#unfinished.delete(key);
    return kept + (unended ?? '');
  }
}
