import { isUtf8 } from 'node:buffer';
import type { IncomingMessage } from 'node:http';
import { StringDecoder } from 'node:string_decoder';
import type { RecordedBody } from '@/lib/diagnose/import/recording-format';
import { decompressor, type Decompressor } from './decompress';

/** What a chunk's line adds to the file, so that a flood of tiny chunks reaches the limit too. */
const LINE_BYTES = 50;
const TEXT_TYPE = /^text\/|json/i;

export interface BodyOptions {
  maxBytes: number;
  /** Called once, if the copy has to stop before the body does. */
  onLost(why: 'too large' | 'undecodable'): void;
  /** With this, the body is handed over as it comes, and not kept. */
  onText?(text: string): void;
}

/** The recording's copy of a body: decompressed, and as text. */
export class BodyCopy {
  readonly #decompressor: Decompressor;
  readonly #decoder = new StringDecoder('utf8');
  readonly #isText: boolean;
  #pieces: Buffer[] = [];
  #bytes = 0;
  #stopped = false;

  constructor(
    { headers }: IncomingMessage,
    private readonly options: BodyOptions,
  ) {
    this.#isText = TEXT_TYPE.test(headers['content-type'] ?? '');
    this.#decompressor = decompressor(
      headers['content-encoding'],
      (bytes) => this.#keep(bytes),
      () => this.#lose('undecodable'),
    );
  }

  async write(bytes: Buffer): Promise<void> {
    if (!this.#stopped) await this.#decompressor.write(bytes);
  }

  /** Ends the copy. A body that is not `whole` is left out, or the rules would blame its sender for broken JSON. */
  finish(whole: boolean): RecordedBody {
    const bytes = Buffer.concat(this.#pieces);
    const usable = whole && !this.#stopped && (this.#isText || isUtf8(bytes));
    this.#stop();
    return usable ? { text: bytes.toString() } : { text: '', noBody: true };
  }

  #keep(bytes: Buffer): void {
    const { maxBytes, onText } = this.options;
    if (this.#stopped) return;
    if ((this.#bytes += bytes.length + LINE_BYTES) > maxBytes) return this.#lose('too large');
    if (!onText) return void this.#pieces.push(bytes);
    const text = this.#decoder.write(bytes);
    if (text) onText(text);
  }

  #lose(why: 'too large' | 'undecodable'): void {
    if (!this.#stopped) this.options.onLost(why);
    this.#stop();
  }

  #stop(): void {
    this.#stopped = true;
    this.#pieces = [];
    this.#decompressor.stop();
  }
}
