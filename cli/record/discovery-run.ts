// The official client starts a stdio server twice: once only to send `server/discover`, and then for the session.
// Both starts belong in one recording, so the second has to recognise the first.
import { readFileSync, statSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { parseOrNothing } from '@/lib/diagnose/import/json-span';
import { isObject } from '@/lib/protocol/jsonrpc/message';

/** How soon the second start must follow. Through `npx` or a shell, each start has another parent, so time is all there is to go by. */
const WITHIN_MS = { sameParent: 60_000, otherParent: 5000 };
/** A discovery is far smaller, even with a server that logs a lot as it starts. */
const MAX_BYTES = 1_000_000;

/** Whether this recording ends with a discovery of the same server, which its host has only just finished. */
export function awaitsSession(path: string, command: string[]): boolean {
  const { size, mtimeMs } = statSync(path);
  const text = size <= MAX_BYTES ? readFileSync(path, 'utf8') : '';
  if (!text.endsWith('\n')) return false;
  const lines = text.split('\n').map(parseOrNothing).filter(isObject);
  const [header, ...events] = lines.slice(lines.findLastIndex((line) => 'format' in line));
  const sent = events.map((event) => (event.stream === 'stdin' ? event.text : '')).join('');
  const message = parseOrNothing(sent);
  return (
    isDeepStrictEqual(header?.command, command) &&
    isObject(message) &&
    message.method === 'server/discover' &&
    events.some((event) => 'host' in event || 'ended' in event) &&
    performance.timeOrigin - mtimeMs <
      WITHIN_MS[header?.parent === process.ppid ? 'sameParent' : 'otherParent']
  );
}
