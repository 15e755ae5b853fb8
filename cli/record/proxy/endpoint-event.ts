const MAX_CHARS = 16_384;
const NAMED = /^event: ?endpoint\r?$/m;
const DATA = /^(data: ?)(.*)(?=[\r\n])/m;

/**
 * An HTTP+SSE server's first event says where to POST. If that is an absolute URL, a client refuses it, since it is
 * not on the origin that the client connected to. So this returns a function that takes each chunk of a stream and
 * gives the bytes to send, with that one URL changed by `move`. Only an unfinished line of that event is held back.
 */
export function movingEndpoint(move: (url: string) => string): (chunk: Buffer) => Buffer {
  // In Latin-1 a character is a byte, so whatever is not the URL stays as it was.
  let seen = '';
  let sent = 0;
  let done = false;
  return (chunk) => {
    if (done) return chunk;
    seen += chunk.toString('latin1');
    const data = DATA.exec(seen);
    const [restOfEvent = ''] = data ? seen.slice(data.index).split(/\r?\n\r?\n/, 1) : [];
    const named = NAMED.test(seen.slice(0, data?.index) + restOfEvent);
    done = data !== null || seen.length > MAX_CHARS;
    if (named && data && data.index >= sent)
      seen = seen.replace(DATA, (_, field: string, url: string) => field + move(url));
    const end = named && !done ? Math.max(sent, seen.lastIndexOf('\n') + 1) : seen.length;
    const ready = seen.slice(sent, end);
    sent = end;
    return Buffer.from(ready, 'latin1');
  };
}
