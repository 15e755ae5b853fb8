import { readFileSync, realpathSync, statSync } from 'node:fs';
import { extname, join, resolve, sep } from 'node:path';

const MAX_FILE_MB = 25;
const IMAGE_TYPES: Record<string, string> = {
  '.avif': 'avif',
  '.gif': 'gif',
  '.jpeg': 'jpeg',
  '.jpg': 'jpeg',
  '.png': 'png',
  '.svg': 'svg+xml',
  '.webp': 'webp',
};

/** The files that a deck names, by their paths from `folder`. */
export class DeckFiles {
  constructor(
    private readonly folder: string,
    /** Hears of each file before it is read, even one that turns out to be missing. */
    private readonly onRead: (path: string) => void = () => {},
  ) {}

  /** Reads a file from anywhere. Use it only for a format that is checked before it is shown. */
  read(name: string): Buffer {
    return readFileSync(/* turbopackIgnore: true */ this.#find(name));
  }

  /** Someone else's deck must not be able to show or publish any file on this machine. */
  readInside(name: string): Buffer {
    const inside = join(realpathSync(/* turbopackIgnore: true */ this.folder), sep);
    if (!this.#find(name).startsWith(inside))
      throw new Error(`${JSON.stringify(name)} is outside the deck’s folder. Copy it into ${inside} first.`);
    return this.read(name);
  }

  /** An image is carried inside the deck, so it is there with no network, and on paper. */
  imageUrl(written: string): string {
    if (/^data:image\//i.test(written)) return written;
    if (/^([a-z][a-z\d+.-]+:|\/\/)/i.test(written))
      throw new Error(
        'A deck works with no network, so it cannot show an image from an address. Save the image beside the deck, and give its file name.',
      );
    const name = written.replace(/(%[\da-f]{2})+/gi, (escapes) =>
      Buffer.from(escapes.replaceAll('%', ''), 'hex').toString(),
    );
    const type = IMAGE_TYPES[extname(name).toLowerCase()];
    if (!type)
      throw new Error(
        `${JSON.stringify(name)} is not an image that a slide can show. Choose from: ${Object.keys(IMAGE_TYPES).join(', ')}.`,
      );
    return `data:image/${type};base64,${this.readInside(name).toString('base64')}`;
  }

  #find(name: string): string {
    const path = resolve(/* turbopackIgnore: true */ this.folder, name);
    this.onRead(path);
    const stats = statSync(/* turbopackIgnore: true */ path, { throwIfNoEntry: false });
    if (!stats?.isFile())
      throw new Error(`There is no file ${JSON.stringify(name)}. Wirewalk looked for ${path}.`);
    if (stats.size > MAX_FILE_MB * 1e6)
      throw new Error(`${JSON.stringify(name)} is over ${MAX_FILE_MB} MB, which is too large for a slide.`);
    return realpathSync(/* turbopackIgnore: true */ path);
  }
}
