import { isObject } from '@/lib/protocol/jsonrpc/message';
import type { Entry, Progress } from './progress';

// One format serves for the browser's storage and for an exported file.

const FORMAT = 'wirewalk-progress';
export const PROGRESS_VERSION = 1;
const MAX_FILE_MB = 10;

export function writeProgress(progress: Progress): string {
  const challenges = Object.fromEntries(progress);
  return `${JSON.stringify({ format: FORMAT, version: PROGRESS_VERSION, challenges }, null, 2)}\n`;
}

function isDraft(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((text) => typeof text === 'string');
}

function readEntry(id: string, value: unknown): Entry {
  const { solved, hints, draft, setAside } = isObject(value) ? value : {};
  if (
    typeof solved === 'boolean' &&
    typeof hints === 'number' &&
    Number.isInteger(hints) &&
    hints >= 0 &&
    (draft === undefined || isDraft(draft)) &&
    Array.isArray(setAside) &&
    setAside.every(isDraft)
  )
    return { solved, hints, draft, setAside };
  throw new Error(`It is damaged: the entry for “${id.slice(0, 40)}” has a missing or invalid field.`);
}

/** Throws a message for people. It takes all of the text or none. */
export function readProgress(text: string): Progress {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    throw new Error('It is not JSON. It may have been cut short, or be another kind of file.', { cause });
  }
  const { format, version, challenges } = isObject(json) ? json : {};
  if (format !== FORMAT) throw new Error('It is not progress that Wirewalk exported.');
  if (typeof version === 'number' && version > PROGRESS_VERSION)
    throw new Error(
      `It is from a newer Wirewalk: its format is version ${version}, and this site reads version ${PROGRESS_VERSION}.`,
    );
  if (version !== PROGRESS_VERSION || !isObject(challenges))
    throw new Error('It is damaged: its version or its challenges are missing.');
  return new Map(Object.entries(challenges).map(([id, entry]) => [id, readEntry(id, entry)]));
}

export async function readProgressFile(file: Blob): Promise<Progress> {
  if (file.size > MAX_FILE_MB * 1_000_000)
    throw new Error(`It is over ${MAX_FILE_MB} MB, which is far too large to be saved progress.`);
  const { legacyHookDecode } = await import('@exodus/bytes/encoding-browser.js');
  return readProgress(legacyHookDecode(new Uint8Array(await file.arrayBuffer())));
}
