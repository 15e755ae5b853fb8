import { INK } from '../svg';

/** The loop begins and ends on the whole picture, so a viewer that shows only the first frame shows all of it. */
const OPENING_MS = 1400;
const CLOSING_MS = 3000;
const FADE_MS = 250;
export const FLIGHT_MS = 450;

export const GLOW = '#fff4cf';

const DARK: [light: string, dark: string][] = [
  [INK.client, '#7fb0ff'],
  [INK.server, '#4fd1ae'],
  [INK.third, '#c0a0ff'],
  [INK.fault, '#ff8a66'],
  [INK.text, '#e9e7e1'],
  [INK.quiet, '#a0a7b5'],
  [INK.line, '#2f3541'],
  [INK.panel, '#1a1e26'],
  [GLOW, '#363429'],
];

type Frames = [ms: number, style: string][];

/**
 * Collects the CSS animations of one looping picture. Each method returns the attributes that give an element its
 * animation. With no animation, every element is as it is at the end.
 */
export class Animation {
  /** Where the loop has got to. Move it on between calls. */
  nowMs = OPENING_MS + 2 * FADE_MS;
  readonly #all: Frames[] = [];

  /** The element is hidden from the start of the story until `delayMs` from now. */
  appear(delayMs = 0): string {
    const at = this.nowMs + delayMs;
    return this.#add([
      [OPENING_MS, 'opacity:1'],
      [OPENING_MS + FADE_MS, 'opacity:0'],
      [at, 'opacity:0'],
      [at + FADE_MS, 'opacity:1'],
    ]);
  }

  /** The element grows sideways from `x`. */
  cross(x: number): string {
    const scaled = (share: number): string =>
      `transform:translate(${x}px) scaleX(${share}) translate(${-x}px)`;
    return this.#add([
      [OPENING_MS + FADE_MS, scaled(1)],
      [OPENING_MS + FADE_MS + 50, scaled(0)],
      [this.nowMs, scaled(0)],
      [this.nowMs + FLIGHT_MS, scaled(1)],
    ]);
  }

  /** The element is seen only for the next `ms`. */
  flash(ms: number): string {
    const at = this.nowMs;
    return `opacity="0" ${this.#add([
      [at, 'opacity:0'],
      [at + FADE_MS, 'opacity:1'],
      [at + ms, 'opacity:1'],
      [at + ms + FADE_MS, 'opacity:0'],
    ])}`;
  }

  /** The style sheet, which also has the dark theme. */
  toStyle(): string {
    const totalMs = Math.round(this.nowMs + CLOSING_MS);
    const percent = (ms: number): string => `${+((100 * ms) / totalMs).toFixed(4)}%`;
    const rules = this.#all.map((frames, index) => {
      const ends = (at: number): string => (at === 0 ? '0%,' : at === frames.length - 1 ? '100%,' : '');
      const body = frames.map(([ms, style], at) => `${ends(at)}${percent(ms)}{${style}}`).join('');
      return `.a${index}{animation:a${index} ${totalMs}ms linear infinite}@keyframes a${index}{${body}}`;
    });
    const dark = DARK.map(
      ([light, color]) => `[fill="${light}"]{fill:${color}}[stroke="${light}"]{stroke:${color}}`,
    );
    return `<style>\n@media (prefers-color-scheme:dark){${dark.join('')}}\n@media (prefers-reduced-motion:no-preference){\n${rules.join('\n')}\n}\n</style>`;
  }

  #add(frames: Frames): string {
    return `class="a${this.#all.push(frames) - 1}"`;
  }
}
