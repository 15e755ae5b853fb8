import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { splitLines } from '../protocol/process';
import { describe, isJsonRpc, tryParse } from './describe';
import type { History, Message } from './history';

/** One JSON-RPC message or batch, as its receiver read it. */
export interface RpcMessage {
  /** The packet that completed it. */
  packet: Message;
  /**
   * That same packet, if it holds this message and no other. Otherwise it is a copy that does, so that a selector
   * can be tried on a message that was split over several packets, or that shared one.
   */
  whole: Message;
  text: string;
  json: unknown;
}

/** A line of a pipe, or an event of a stream. */
type Frame = Pick<EventSourceMessage, 'data' | 'event'>;

/** A server reads a last line that has no newline once its stdin ends. */
function endingLastLine(packet: Message): Message {
  return packet.part === 'signal' && packet.text === 'end of stdin'
    ? { ...packet, part: 'data', stream: 'stdin', text: '\n' }
    : packet;
}

function holdingOnly(packet: Message, { data, event }: Frame): Message {
  const text =
    packet.part === 'chunk'
      ? `${event ? `event: ${event}\n` : ''}data: ${data.replaceAll('\n', '\ndata: ')}\n\n`
      : `${data}\n`;
  return { ...packet, text } as Message;
}

/** Every JSON-RPC message that was sent, whatever carried it. Streams and pipes are put together again first. */
export function rpcMessages({ messages }: History): RpcMessage[] {
  const readers = new Map<string, (text: string) => void>();
  const completed: Frame[] = [];

  function framesEndingIn(packet: Message): Frame[] {
    const stream = packet.part === 'data' ? packet.stream : packet.part;
    if (['request', 'response', 'websocket', 'postMessage', 'logged'].includes(stream))
      return [{ data: packet.text }];
    if (!['chunk', 'stdin', 'stdout'].includes(stream)) return [];
    const key = `${packet.exchange} ${stream}`;
    const read =
      readers.get(key) ??
      (stream === 'chunk'
        ? createParser({ onEvent: (event) => completed.push(event) }).feed
        : splitLines((data) => completed.push({ data })));
    readers.set(key, read);
    read(packet.text);
    return completed.splice(0);
  }

  return messages.flatMap((packet) => {
    const carrier = endingLastLine(packet);
    const frames = framesEndingIn(carrier);
    return frames.flatMap((frame) => {
      const text = frame.data;
      // Most packets hold just one message, and `describe` remembers its JSON.
      const own = frames.length === 1 && packet.text.includes(text) ? describe(packet).json : undefined;
      const json = own ?? (text.trim() === '' ? undefined : tryParse(text));
      if (!isJsonRpc(json)) return [];
      return { packet, whole: own === undefined ? holdingOnly(carrier, frame) : packet, text, json };
    });
  });
}
