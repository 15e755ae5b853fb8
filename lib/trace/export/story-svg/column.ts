import { count, shorten, wireNameOf } from '../../describe';
import { actorOf, type History } from '../../history';
import { meaningOf } from '../../meaning';
import { ARROW_TOP, lifelineAt, type Hold, type MessageRow, type Side } from '../../sequence';
import { formatMs } from '../../units';
import { arrow, INK, SANS, text } from '../svg';
import type { Band } from './bands';
import { widthOf, wrap } from './wrap';

/** From the column's edges to its outer lifelines. */
const EDGE = 72;
const LEAST_SPAN = 336;
const SPAN_PER_ACTOR = 124;
const NAME_WIDTH = 116;
const MAX_HOLD_COLUMNS = 6;
export const HEADS_HEIGHT = 40;

const TYPE = {
  meaning: { size: 14.5, attributes: SANS },
  wire: { size: 11, attributes: 'font-family="ui-monospace, Menlo, Consolas, monospace" font-size="11"' },
  note: { size: 11.5, attributes: 'font-size="11.5"' },
};

/** Draws the parts of one run's sequence diagram, each at the height that it is given. */
export class Column {
  readonly width: number;
  readonly #history: History;

  constructor(
    readonly side: Side,
    readonly left: number,
  ) {
    this.#history = side.history;
    this.width = 2 * EDGE + Math.max(LEAST_SPAN, SPAN_PER_ACTOR * (side.history.actors.length - 1));
  }

  get middle(): number {
    return this.left + this.width / 2;
  }

  x(actor: string): number {
    if (!this.#history.actors.some(({ id }) => id === actor)) return this.middle;
    return this.left + EDGE + Math.round((this.width - 2 * EDGE) * lifelineAt(this.#history, actor));
  }

  /** Each actor's name in a box, with its lifeline. */
  actors(top: number, bottom: number): string[] {
    return this.#history.actors.map(({ id, name, role }) => {
      const x = this.x(id);
      const [first = '', ...more] = wrap(shorten(name.replaceAll('`', "'")), 12.5, NAME_WIDTH - 8).map(
        (line) => line[0]?.text ?? '',
      );
      const lines = more.length === 0 ? [first] : [first, shorten(more.join(' '), (more[0] ?? '').length)];
      const y = top + HEADS_HEIGHT / 2 + 4 - 7 * (lines.length - 1);
      return (
        `<path d="M${x} ${top + HEADS_HEIGHT}V${bottom}" stroke="${INK.line}" stroke-width="2"/>` +
        `<rect x="${x - NAME_WIDTH / 2}" y="${top}" width="${NAME_WIDTH}" height="${HEADS_HEIGHT}" rx="9" fill="none" stroke="${INK[role]}"/>` +
        `<g font-size="12" font-weight="600">${lines.map((line, index) => text(x, y + 14 * index, INK[role], line)).join('')}</g>`
      );
    });
  }

  arrow(row: MessageRow, top: number): string {
    return arrow(this.#history, row, this.x(row.message.from), this.x(row.message.to), top + ARROW_TOP);
  }

  /** The words of a row. */
  labels(row: Band['rows'][number], top: number): string {
    switch (row.type) {
      case 'fold':
        return this.#label(
          'note',
          this.middle,
          top + 17,
          INK.quiet,
          `… ${count(row.messages, 'more message')} …`,
        );
      case 'gap':
        return this.#label('note', this.middle, top + 16, INK.quiet, `${formatMs(row.ms)} later`);
      case 'note': {
        const ink = INK[row.fault ? 'fault' : actorOf(this.#history, row.mark.actor).role];
        return this.#label('note', this.x(row.mark.actor), top + row.height / 2 + 4, ink, row.text);
      }
      case 'message': {
        const { message, drop } = row;
        const x = (this.x(message.from) + this.x(message.to)) / 2;
        return (
          this.#label('meaning', x, top + ARROW_TOP - 7, INK.text, meaningOf(this.#history, message)) +
          this.#label('wire', x, top + ARROW_TOP + drop + 16, INK.quiet, wireNameOf(message))
        );
      }
    }
  }

  /** The part of a held exchange's bar that lies between two heights. */
  hold({ exchange, column }: Hold, top: number, bottom: number): string {
    if (column > MAX_HOLD_COLUMNS || bottom <= top) return '';
    const { to } = exchange.request;
    return `<rect x="${this.x(to) - 2.5 + column * 6}" y="${top}" width="5" height="${bottom - top}" fill="${INK[actorOf(this.#history, to).role]}" opacity=".4"/>`;
  }

  /** It stays inside the column, and hides any lifeline that is behind it. */
  #label(type: keyof typeof TYPE, wanted: number, y: number, fill: string, words: string): string {
    const { size, attributes } = TYPE[type];
    const half = Math.round(widthOf(words, size, type === 'wire') / 2) + 3;
    const x = Math.min(Math.max(wanted, this.left + half + 4), this.left + this.width - half - 4);
    const crosses = this.#history.actors.some(({ id }) => Math.abs(this.x(id) - x) < half);
    const patch = `<rect x="${x - half}" y="${y - 11}" width="${2 * half}" height="15" rx="4" fill="${INK.panel}"/>`;
    return `<g ${attributes}>${crosses ? patch : ''}${text(x, y, fill, words)}</g>`;
  }
}
