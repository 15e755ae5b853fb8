// A story as one picture: the diagram, with each step's caption beside the message that it is about.
import { shorten } from '../../describe';
import { ARROW_TOP, withoutIdleActors, type Notes, type Row, type Side } from '../../sequence';
import type { CaptionedStep, TraceStory } from '../../trace-file';
import { escapeHtml } from '../escape';
import { INK, text } from '../svg';
import { Animation, FLIGHT_MS, GLOW } from './animation';
import { bandsOf, type Band } from './bands';
import { Column, HEADS_HEIGHT } from './column';
import { CODE_SCALE, wrap } from './wrap';

const MARGIN = 22;
const NUMBER_WIDTH = 34;
const CAPTION = { size: 15, line: 21, width: 300, padding: 12 };
const MAX_TITLE_CHARS = 200;
const MAX_CAPTION_CHARS = 2000;
const READING_MS_PER_CHAR = 42;
const READING_MS = { least: 1600, most: 9000 };
/** The rows of one step are played within this time. */
const LONGEST_STEP_MS = 2400;
const SERIF = `font-family="Charter, Georgia, 'Times New Roman', serif"`;

interface Block {
  height: number;
  draw(x: number, top: number): string;
}

/** Wrapped text, in which backticks mark code. */
function paragraph(words: string, size: number, line: number, width: number, attributes: string): Block {
  const lines = wrap(words, size, width).map((runs) =>
    runs
      .map(({ text: run, code }) =>
        code
          ? `<tspan font-family="ui-monospace, Menlo, Consolas, monospace" font-size="${+(size * CODE_SCALE).toFixed(1)}">${escapeHtml(run)}</tspan>`
          : escapeHtml(run),
      )
      .join(''),
  );
  return {
    height: lines.length * line,
    draw: (x, top) =>
      `<g text-anchor="start" font-size="${size}" ${attributes}>${lines.map((markup, index) => `<text x="${x}" y="${top + size + index * line}">${markup}</text>`).join('\n')}</g>`,
  };
}

const heightOf = ({ rows }: Band): number => rows.reduce((sum, { height }) => sum + height, 0);

/** The picture as it is built up from top to bottom, in layers. */
class StoryPicture {
  readonly animation = new Animation();
  readonly glows: string[] = [];
  readonly shapes: string[] = [];
  readonly width: number;
  readonly #captionX: number;

  constructor(
    readonly columns: Column[],
    private readonly animated: boolean,
  ) {
    this.#captionX = columns.reduce((sum, { width }) => sum + width, MARGIN / 2 + NUMBER_WIDTH);
    this.width = this.#captionX + CAPTION.width + MARGIN;
  }

  /** Draws one step from `top` down, and returns its height. Its rows and its caption end level with each other. */
  step(bands: Band[], step: CaptionedStep | undefined, number: number, top: number): number {
    const { size, line, width, padding } = CAPTION;
    const words = shorten(step?.caption ?? '', MAX_CAPTION_CHARS);
    const caption = step && paragraph(words, size, line, width, `${SERIF} fill="${INK.text}"`);
    const captionHeight = caption ? Math.max(50, caption.height + 2 * padding) : 0;
    const height = Math.max(captionHeight, ...bands.map(heightOf));
    const bottom = top + height;
    const { animation } = this;
    const startMs = animation.nowMs;
    const playedMs = Math.min(
      LONGEST_STEP_MS,
      FLIGHT_MS * Math.max(1, ...bands.map(({ rows }) => rows.length)),
    );
    for (const [index, band] of bands.entries()) {
      animation.nowMs = startMs;
      // A caption that is taller than its last row has that row at its middle.
      const slack = Math.min(
        height - heightOf(band),
        Math.max(0, captionHeight - (band.rows.at(-1)?.height ?? 0)) / 2,
      );
      this.#band(this.columns[index] as Column, band, top, bottom, Math.round(slack), playedMs);
    }
    animation.nowMs = startMs + playedMs;
    if (!caption) return height;

    const captionTop = bottom - captionHeight;
    const textTop = captionTop + Math.round((captionHeight - caption.height) / 2);
    const x = this.#captionX - NUMBER_WIDTH / 2 - 2;
    this.shapes.push(
      `<circle cx="${x}" cy="${textTop + 10}" r="10" fill="none" stroke="${INK.line}"/>`,
      `<g font-size="11" font-weight="600">${text(x, textTop + 14, INK.quiet, String(number))}</g>`,
      this.#moving(animation.appear(), caption.draw(this.#captionX, textTop)),
    );
    const readingMs = Math.min(
      READING_MS.most,
      Math.max(READING_MS.least, words.length * READING_MS_PER_CHAR),
    );
    if (this.animated)
      this.glows.push(
        `<rect x="${x - 18}" y="${captionTop + 3}" width="${this.width - x + 8}" height="${captionHeight - 6}" rx="9" fill="${GLOW}" ${animation.flash(readingMs)}/>`,
      );
    animation.nowMs += readingMs;
    return height;
  }

  #band(column: Column, band: Band, top: number, bottom: number, slack: number, playedMs: number): void {
    const { animation } = this;
    const placed: { row: Row; y: number }[] = [];
    const shapes: string[] = [];
    const appearing = animation.appear(playedMs / 2);
    let y = bottom - slack - heightOf(band);
    for (const row of band.rows) {
      let drawn = column.labels(row, y);
      if (row.type === 'message') {
        const arrow = column.arrow(row, y);
        // What is still to come is drawn faintly, as in the player.
        if (this.animated) shapes.push(`<g opacity=".2">${arrow}</g>`);
        drawn += this.#moving(animation.cross(column.x(row.message.from)), arrow);
      }
      shapes.push(this.#moving(animation.appear(), drawn));
      if (row.type !== 'fold') placed.push({ row, y });
      y += row.height;
      animation.nowMs += playedMs / band.rows.length;
    }
    /** Where a height in the unbroken diagram comes in this band. */
    const moved = (height: number): number => {
      const at = placed.findLast(({ row }) => row.top <= height);
      if (!at) return top;
      const past = height > at.row.top + at.row.height;
      return past && at === placed.at(-1) ? bottom : at.y + Math.min(height - at.row.top, ARROW_TOP * 2);
    };
    const holds = band.holds.map((hold) =>
      column.hold(hold, moved(hold.top), placed.length > 0 ? moved(hold.bottom) : bottom),
    );
    this.shapes.push(this.#moving(appearing, holds.join('')), ...shapes);
  }

  #moving(attributes: string, markup: string): string {
    return this.animated && markup ? `<g ${attributes}>${markup}</g>` : markup;
  }
}

/** With `animated`, it plays step by step in an `<img>`, and follows the reader's theme. It has no script either way. */
export function toStorySvg(
  sides: Side[],
  story: TraceStory,
  notes: Notes | undefined,
  animated: boolean,
): string {
  const columns: Column[] = [];
  for (const { name, history } of sides) {
    const left = columns.reduce((sum, { width }) => sum + width, MARGIN / 2);
    columns.push(new Column({ name, history: withoutIdleActors(history, notes) }, left));
  }
  const picture = new StoryPicture(columns, animated);
  const { width } = picture;
  const room = width - 2 * MARGIN;
  const title = shorten(story.title, MAX_TITLE_CHARS);
  const heading = [paragraph(title, 18, 24, room * 0.92, `font-weight="600" fill="${INK.text}"`)];
  if (story.question)
    heading.push(
      paragraph(shorten(story.question, MAX_CAPTION_CHARS), 15, 21, room, `${SERIF} fill="${INK.quiet}"`),
    );

  let y = MARGIN - 4;
  const header: string[] = [];
  for (const block of heading) {
    header.push(block.draw(MARGIN, y));
    y += block.height + 4;
  }
  if (columns.length > 1) {
    y += 22;
    for (const { middle, side } of columns)
      header.push(
        `<g font-size="14" font-weight="600">${text(middle, y, INK.quiet, shorten(side.name, 50))}</g>`,
      );
  }
  const headsTop = y + 12;
  y = headsTop + HEADS_HEIGHT + 8;
  const bands = columns.map(({ side }) => bandsOf(side.history, story.steps, notes));
  for (const [index, step] of [...story.steps, undefined].entries())
    y += picture.step(
      bands.map((each) => each[index] as Band),
      step,
      index + 1,
      y,
    );

  const height = y + MARGIN;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="system-ui, sans-serif" text-anchor="middle" stroke-width="1.5">`,
    `<title>${escapeHtml(title)}</title>`,
    ...(animated ? [picture.animation.toStyle()] : []),
    `<rect x="1" y="1" width="${width - 2}" height="${height - 2}" rx="12" fill="${INK.panel}" stroke="${INK.line}"/>`,
    ...header,
    ...picture.glows,
    ...columns.flatMap((column) => column.actors(headsTop, y + 6)),
    ...picture.shapes.filter(Boolean),
    '</svg>\n',
  ].join('\n');
}
