/** Text is taken as UTF-8. */
export function toBase64(data: Uint8Array | string): string {
  return btoa(
    Array.from(typeof data === 'string' ? new TextEncoder().encode(data) : data, (byte) =>
      String.fromCharCode(byte),
    ).join(''),
  );
}

/** Throws if `text` is not Base64. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (char) => char.charCodeAt(0));
}
