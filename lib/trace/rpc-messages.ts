import { createParser, type EventSourceParser } from 'eventsource-parser';
import { splitLines } from '../protocol/process';
import { isJsonRpc, tryParse } from './describe';
import type { History, Message } from './history';

export interface RpcMessage {
  /** The packet that completed it. */
  packet: Message;
  text: string;
  json: unknown;
}

/** Every JSON-RPC message that was sent, whatever carried it. Streams and pipes are put together again first. */
export function rpcMessages({ messages }: History): RpcMessage[] {
  const found: RpcMessage[] = [];
  let packet: Message;
  const take = (text: string): void => {
    const json = tryParse(text);
    if (isJsonRpc(json)) found.push({ packet, text, json });
  };
  const readers = new Map<string, EventSourceParser['feed']>();
  for (packet of messages) {
    const stream = packet.part === 'data' ? packet.stream : packet.part;
    if (stream === 'request' || stream === 'response' || stream === 'websocket' || stream === 'logged')
      take(packet.text);
    if (stream !== 'chunk' && stream !== 'stdin' && stream !== 'stdout') continue;
    const key = `${packet.exchange} ${stream}`;
    if (!readers.has(key))
      readers.set(
        key,
        stream === 'chunk' ? createParser({ onEvent: ({ data }) => take(data) }).feed : splitLines(take),
      );
    readers.get(key)?.(packet.text);
  }
  return found;
}
