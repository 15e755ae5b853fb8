import { createParser, type ParserCallbacks } from 'eventsource-parser';
import { chunksOf, type HttpResponse } from '../http';
import { MAX_MESSAGE_BYTES } from '../limits';

/** Room for the largest message, even with a field name on each of its lines. */
const MAX_EVENT_CHARS = 8 * MAX_MESSAGE_BYTES;

/** Parses a response as an event stream until it ends. An event left unfinished there is lost. */
export async function readEvents(
  response: HttpResponse,
  callbacks: Omit<ParserCallbacks, 'onError'>,
): Promise<void> {
  const parser = createParser({
    ...callbacks,
    maxBufferSize: MAX_EVENT_CHARS,
    onError(error) {
      // Unknown fields and bad `retry` values are to be skipped.
      if (error.type === 'max-buffer-size-exceeded') throw error;
    },
  });
  for await (const chunk of chunksOf(response)) parser.feed(chunk);
}
