import { createParser, type EventSourceParser } from 'eventsource-parser';
import { isJsonRpc, tryParse } from '../describe';
import type { History } from '../history';

/** Every JSON-RPC message that was sent, one a line. Streams are reassembled first. */
export function toJsonl({ messages }: History): string {
  const lines: string[] = [];
  const take = (text: string): void => {
    // In valid JSON a line break can only be white space.
    if (isJsonRpc(tryParse(text)))
      lines.push(
        `${text
          .split(/[\r\n]+/)
          .map((line) => line.trim())
          .join('')}\n`,
      );
  };
  const streams = new Map<number, EventSourceParser>();
  for (const { part, exchange, text } of messages) {
    if (part !== 'chunk') take(text);
    else {
      if (!streams.has(exchange)) streams.set(exchange, createParser({ onEvent: ({ data }) => take(data) }));
      streams.get(exchange)?.feed(text);
    }
  }
  return lines.join('');
}
