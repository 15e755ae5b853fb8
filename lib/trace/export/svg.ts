import { describe, shorten, wireNameOf } from '../describe';
import { actorOf, flightAt, type History } from '../history';
import { meaningOf } from '../meaning';
import {
  ARROW_TOP,
  DASHES,
  headOf,
  layOutSequence,
  lifelineAt,
  type MessageRow,
  type Notes,
  type Row,
  type Side,
} from '../sequence';
import { formatMs } from '../units';
import { escapeHtml } from './escape';

export const INK = {
  client: '#1f5fd0',
  server: '#09735d',
  third: '#7a46c2',
  fault: '#c23a17',
  text: '#1c1f26',
  quiet: '#596070',
  line: '#ddd8ca',
  panel: '#fff',
};
const LEFT = 150;
/** Between two lifelines there is room for the longest label, and each further one adds less. */
const SPAN = 560;
const MORE_SPAN = 200;
const TOP = 56;
/** The width of a character in the picture's type. */
const CHAR = 7.2;
const NAME_CHARS = 22;
const HEADING_HEIGHT = 32;

interface Drawing {
  width: number;
  height: number;
  shapes: string[];
}

export const SANS = 'font-family="system-ui, sans-serif" font-size="13" font-weight="600"';

export function text(x: number, y: number, fill: string, words: string): string {
  return `<text x="${x}" y="${y}" fill="${fill}">${escapeHtml(words)}</text>`;
}

/** A message's arrow, which starts at height `y` and goes from one lifeline's `x` to another's. */
export function arrow(
  history: History,
  { message, drop }: MessageRow,
  from: number,
  to: number,
  y: number,
): string {
  const { kind, fault } = describe(message);
  const ink = INK[fault || message.dropped ? 'fault' : actorOf(history, message.from).role];
  const reach = flightAt(message, Infinity);
  const tip = `${Math.round(from + (to - from) * reach)} ${y + Math.round(drop * reach)}`;
  const { path, filled } = headOf(kind, message.dropped);
  return (
    `<path d="M${from} ${y}L${tip}" stroke="${ink}" stroke-dasharray="${DASHES[kind] ?? 'none'}"/>` +
    `<path d="${path}" transform="translate(${tip}) scale(${to < from ? -1 : 1} 1)" stroke="${ink}" fill="${filled ? ink : 'none'}"/>`
  );
}

function drawSequence(history: History, notes?: Notes): Drawing {
  const { rows, holds, height } = layOutSequence(history, notes);
  const span = SPAN + MORE_SPAN * Math.max(0, history.actors.length - 2);
  const x = (actor: string): number =>
    LEFT +
    Math.round(span * (history.actors.some(({ id }) => id === actor) ? lifelineAt(history, actor) : 0.5));
  const bottom = TOP + height + 16;

  /** Stays between the outer lifelines, and hides any other that is behind it. */
  function label(wanted: number, y: number, fill: string, words: string): string {
    const half = Math.round((words.length * CHAR) / 2) + 2;
    const middle = Math.min(Math.max(wanted, LEFT + half + 10), LEFT + span - half - 10);
    const patch = `<rect x="${middle - half}" y="${y - 12}" width="${2 * half}" height="16" fill="#fff"/>`;
    return (history.actors.length > 2 ? patch : '') + text(middle, y, fill, words);
  }

  function draw(row: Row): string {
    const y = TOP + row.top;
    if (row.type === 'gap') return label(LEFT + span / 2, y + 16, INK.quiet, `${formatMs(row.ms)} later`);
    if (row.type === 'note')
      return label(x(row.mark.actor), y + 18, row.fault ? INK.fault : INK.quiet, row.text);
    const { message, drop } = row;
    const [from, to] = [x(message.from), x(message.to)];
    return (
      (history.untimed ? '' : text(44, y + ARROW_TOP + 4, INK.quiet, formatMs(row.at))) +
      `<g ${SANS}>${label((from + to) / 2, y + ARROW_TOP - 6, INK.text, meaningOf(history, message))}</g>` +
      label(
        (from + to) / 2,
        y + ARROW_TOP + drop + 14,
        INK.quiet,
        'name' in message ? wireNameOf(message) : shorten(describe(message).label),
      ) +
      arrow(history, row, from, to, y + ARROW_TOP)
    );
  }

  const lifelines = history.actors.map(
    ({ id, name, role }) =>
      `<path d="M${x(id)} 42V${bottom}" stroke="${INK.line}" stroke-width="2"/><rect x="${x(id) - 86}" y="10" width="172" height="32" rx="8" fill="none" stroke="${INK[role]}"/>${text(x(id), 30, INK[role], shorten(name, NAME_CHARS))}`,
  );
  const bars = holds.map(
    ({ exchange, column, top, bottom: end }) =>
      `<rect x="${x(exchange.request.to) - 4 + column * 10}" y="${TOP + top}" width="8" height="${Math.max(0, Math.min(end, height) - top)}" rx="3" fill="${INK[actorOf(history, exchange.request.to).role]}" opacity=".3"/>`,
  );
  return { width: LEFT + span + 100, height: bottom, shapes: [...lifelines, ...bars, ...rows.map(draw)] };
}

function picture({ width, height, shapes }: Drawing): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="ui-monospace, monospace" font-size="12" text-anchor="middle" stroke-width="1.5">`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...shapes,
    '</svg>\n',
  ].join('\n');
}

/** The whole sequence diagram as one picture that needs no other file. */
export function toSvg(history: History, notes?: Notes): string {
  return picture(drawSequence(history, notes));
}

/** The diagrams of several runs in one picture, each under its name. */
export function toSvgSideBySide(sides: Side[], notes?: Notes): string {
  const whole: Drawing = { width: 0, height: 0, shapes: [] };
  for (const { name, history } of sides) {
    const { width, height, shapes } = drawSequence(history, notes);
    whole.shapes = whole.shapes.concat(
      `<g transform="translate(${whole.width} ${HEADING_HEIGHT})">`,
      `<g font-size="15" font-weight="bold">${text((LEFT + width - 100) / 2, -8, INK.text, name)}</g>`,
      shapes,
      '</g>',
    );
    whole.width += width;
    whole.height = Math.max(whole.height, HEADING_HEIGHT + height);
  }
  return picture(whole);
}
