import { parseTree, type Node } from 'jsonc-parser';
import { describe, shorten, tryParse } from '@/lib/trace/describe';
import type { Packet } from '@/lib/trace/format';
import { startLine } from '@/lib/trace/http-text';

/** Something in a message that can be explained. */
export interface Field {
  kind:
    'request' | 'status' | 'header' | 'sse' | 'json' | 'fragment' | 'close' | 'stream' | 'signal' | 'call';
  name: string;
  value: string;
  /** For a JSON member (a parameter counts as one), the keys of the objects around it. */
  within: string[];
}

/** `label` is drawn quieter than `text`. */
interface Part {
  label?: string;
  text?: string;
  field?: Field;
}

export interface Line {
  indent: number;
  parts: Part[];
}

const MAX_LINES = 400;
const MAX_VALUE_CHARS = 1500;
/** A small object or array stays on one line. */
const INLINE_CHARS = 36;

const line = (...parts: Part[]): Line => ({ indent: 0, parts });
const field = (kind: Field['kind'], name: string, value = '', within: string[] = []): Field => ({
  kind,
  name,
  value,
  within,
});

/** A packet laid out for reading. Only white space is added: every value is as it was written. */
export function linesOf(packet: Packet): Line[] {
  const lines = allLines(packet);
  return lines.length > MAX_LINES
    ? [...lines.slice(0, MAX_LINES), line({ label: '… and more. See Raw.' })]
    : lines;
}

export function isOAuth(packet: Packet | undefined): boolean {
  return (
    packet?.part === 'request' &&
    /^\/(\.well-known\/oauth|(authorize|callback|client\.json|consent|register|token)(\?|$))/.test(
      packet.head.url,
    )
  );
}

/** A query or a form, with each parameter on a line of its own. */
function paramLines(text: string): Line[] {
  return text.split(/(?=&)/, MAX_LINES + 1).map((pair) => {
    const [label = '', name = ''] = /^[?&]?([^=]*)=?/.exec(pair) ?? [];
    return line({
      label,
      text: shorten(pair.slice(label.length), MAX_VALUE_CHARS),
      field: field('json', name),
    });
  });
}

function allLines(packet: Packet): Line[] {
  const oauth = isOAuth(packet);
  const layOut = oauth && /^\w+=/.test(packet.text) ? paramLines : bodyLines;
  const body = (): Line[] => (packet.text ? [line(), ...layOut(packet.text)] : []);
  switch (packet.part) {
    case 'close':
      return [line({ text: 'The connection is closed.', field: field('close', 'close') })];
    case 'signal':
      return [line({ text: packet.text, field: field('signal', packet.text.split(' ')[0] ?? '') })];
    case 'chunk':
      return chunkLines(packet);
    case 'call':
    case 'return':
      return [line({ text: shorten(packet.name), field: field('call', packet.part) }), ...body()];
    case 'data': {
      if (packet.stream === 'logged') return bodyLines(packet.text);
      const ending =
        packet.stream === 'websocket' || packet.stream === 'postMessage'
          ? []
          : [
              line({
                label: packet.text.endsWith('\n') ? '(a line break ends it)' : '(no line break yet)',
                field: field('stream', 'newline'),
              }),
            ];
      return [
        line({
          text: packet.stream === 'websocket' ? 'text frame' : packet.stream,
          field: field('stream', packet.stream),
        }),
        ...body(),
        ...ending,
      ];
    }
    default: {
      const start = startLine(packet.head);
      const queryAt = oauth && start.includes('?') ? start.indexOf('?') : start.length;
      return [
        line({
          text: start.slice(0, queryAt),
          field:
            packet.part === 'request'
              ? field('request', packet.head.method, packet.head.url)
              : field('status', String(packet.head.status)),
        }),
        ...(queryAt < start.length ? paramLines(start.slice(queryAt)) : []),
        ...Object.entries(packet.head.headers).map(([name, value]) =>
          line({ label: `${name}: `, text: value, field: field('header', name, value) }),
        ),
        ...body(),
      ];
    }
  }
}

function chunkLines(packet: Packet): Line[] {
  const texts = packet.text.split('\n', MAX_LINES + 2);
  const rest = texts.pop();
  const whole = texts.flatMap((text, index): Line[] => {
    const [, name, value = ''] = /^(data|event|id|retry|): ?(.*)$/s.exec(text) ?? [];
    if (text === '' && index > 0)
      return [line({ label: '(a blank line ends the block)', field: field('sse', 'blank') })];
    if (name === undefined)
      return [line({ text: shorten(`${text}↵`, MAX_VALUE_CHARS), field: field('fragment', 'fragment') })];
    const about = field('sse', name, value);
    if (name !== 'data' || describe(packet).json === undefined || !/^[[{]/.test(value))
      return [line({ label: `${name}: `, text: shorten(value, MAX_VALUE_CHARS), field: about })];
    const [first, ...others] = bodyLines(value);
    return [line({ label: 'data: ', field: about }, ...(first?.parts ?? [])), ...others];
  });
  return rest
    ? [...whole, line({ text: shorten(rest, MAX_VALUE_CHARS), field: field('fragment', 'fragment') })]
    : whole;
}

function bodyLines(text: string): Line[] {
  const root = tryParse(text) === undefined ? undefined : parseTree(text);
  if (!root) return [line({ text: shorten(text, MAX_VALUE_CHARS) })];
  const lines = [line()];
  const put = (part: Part): unknown => lines.at(-1)?.parts.push(part);
  const raw = ({ offset, length }: Node): string =>
    shorten(text.slice(offset, offset + length), MAX_VALUE_CHARS);

  function write(node: Node, indent: number, within: string[]): void {
    const [key, value = node] = node.type === 'property' ? (node.children ?? []) : [];
    const members = value.children;
    const written = members ? undefined : raw(value);
    if (key)
      put({
        label: `${raw(key)}: `,
        text: written,
        field: field('json', String(key.value), members ? '' : String(value.value), within),
      });
    else if (written) put({ text: written });
    if (!members) return;

    const inline = value.length <= INLINE_CHARS;
    put({ label: value.type === 'array' ? '[' : '{' });
    for (const [index, member] of members.entries()) {
      if (lines.length > MAX_LINES) return;
      if (index > 0) put({ label: inline ? ', ' : ',' });
      if (!inline) lines.push({ indent: indent + 1, parts: [] });
      write(member, indent + 1, key ? [...within, String(key.value)] : within);
    }
    // Closing brackets gather at the end of the last line, which keeps a message short enough to see whole.
    put({ label: `${inline ? '' : ' '}${value.type === 'array' ? ']' : '}'}` });
  }

  write(root, 0, []);
  return lines;
}
