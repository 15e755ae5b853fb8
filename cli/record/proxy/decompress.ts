import type { Transform } from 'node:stream';
import zlib from 'node:zlib';

/** Node has had Zstandard only since 22.15. */
const DECODERS = new Map<string, (() => Transform) | undefined>([
  ['gzip', zlib.createGunzip],
  ['x-gzip', zlib.createGunzip],
  ['deflate', zlib.createInflate],
  ['br', zlib.createBrotliDecompress],
  ['zstd', (zlib as { createZstdDecompress?: () => Transform }).createZstdDecompress],
]);

export interface Decompressor {
  /** Resolves once all that can be decoded so far has been handed over. */
  write(bytes: Buffer): Promise<void> | void;
  stop(): void;
}

/** Decodes a body by its `Content-Encoding`. `onFailure` is called if the encoding is unknown or the data is broken. */
export function decompressor(
  encoding: string | undefined,
  onData: (bytes: Buffer) => void,
  onFailure: () => void,
): Decompressor {
  if (!encoding || encoding === 'identity') return { write: onData, stop() {} };
  const stream = DECODERS.get(encoding.toLowerCase())?.();
  if (!stream) return { write: onFailure, stop() {} };
  let written = (): void => {};
  stream
    .on('data', onData)
    .on('error', onFailure)
    .on('close', () => written());
  return {
    write: (bytes) =>
      new Promise((resolve) => {
        written = resolve;
        stream.write(bytes, () => resolve());
      }),
    stop: () => stream.destroy(),
  };
}
