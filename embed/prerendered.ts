// A story file carries its still under the key `prerendered`. The embed shows it only if it still fits the file.

export interface Prerendered {
  /** The checksum of the rest of the file, and of the style sheet that the markup was written for. */
  checksum: string;
  title: string;
  html: string;
}

/** FNV-1a. It only has to notice an edit or an upgrade, and a frame on plain HTTP has no `crypto.subtle`. */
export function checksumOf(file: object): string {
  const text = STILL_SHEET_ID + JSON.stringify({ ...file, prerendered: undefined });
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16);
}
