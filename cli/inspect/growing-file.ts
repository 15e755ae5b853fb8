import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';

const buffer = Buffer.alloc(1_000_000);

/** A file that another program is writing, read a whole line at a time. */
export class GrowingFile {
  /** How far it has been read. */
  bytes = 0;
  /** The start of a line that has not ended yet. */
  #unfinished = '';
  readonly #fd: number;
  readonly #decoder = new TextDecoder();

  constructor(readonly path: string) {
    this.#fd = openSync(path, 'r');
  }

  /** Whether the file has been emptied, or its name now belongs to another. While it is open, no other file can get its inode. */
  get replaced(): boolean {
    const named = statSync(this.path, { throwIfNoEntry: false });
    return named !== undefined && (named.ino !== fstatSync(this.#fd).ino || named.size < this.bytes);
  }

  /** The lines that the next part of the file completes, or nothing if the file has no more yet. */
  read(): string[] | undefined {
    const length = readSync(this.#fd, buffer, 0, buffer.length, this.bytes);
    if (length === 0) return undefined;
    this.bytes += length;
    const lines = this.#decoder.decode(buffer.subarray(0, length), { stream: true }).split('\n');
    lines[0] = this.#unfinished + lines[0];
    this.#unfinished = lines.pop() ?? '';
    return lines;
  }

  close(): void {
    closeSync(this.#fd);
  }
}
