// The simulated network carries text. So a byte of a split character travels as an escape such as `\xC3`,
// and is turned back into that byte before the learner's code reads it.

const encoder = new TextEncoder();
const escaped = (byte: number): string => `\\x${byte.toString(16).toUpperCase()}`;

/** Splits `text` after each of these numbers of bytes. */
export function splitBytes(text: string, cutsAfter: (bytes: number) => boolean): string[] {
  let count = 0;
  let marked = '';
  for (const character of text) {
    const bytes = [...encoder.encode(character)];
    const cuts = bytes.map(() => (cutsAfter(++count) ? '\0' : ''));
    const inside = cuts.slice(0, -1).some(Boolean);
    marked += inside
      ? bytes.map((byte, index) => escaped(byte) + cuts[index]).join('')
      : character + cuts.at(-1);
  }
  return marked.split('\0').filter(Boolean);
}

export function bytesIn(chunk: string): Uint8Array {
  return Uint8Array.from(
    chunk
      .split(/\\x(\w\w)/)
      .flatMap((part, index) => (index % 2 ? parseInt(part, 16) : [...encoder.encode(part)])),
  );
}
