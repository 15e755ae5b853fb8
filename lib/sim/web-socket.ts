import { sha1 } from '@noble/hashes/legacy';
import { toBase64 } from '../protocol/base64';
import { NetworkError } from './connection';
import type { Channel, Pipe } from './pipe';
import type { Random } from './random';

export interface SocketEvents {
  receive(text: string): void;
  closed(reason: string): void;
}

export interface SocketEnd {
  send(text: string): void;
  close(): void;
}

/** The server's side: given its way to send, it returns what to do with a frame, and with the end. */
export type SocketServer = (send: (text: string) => void) => SocketEvents;

const ACCEPT_GUID = '258EAFA5-E914-47DA-95CA-C5AB0DC85B11';
const NORMAL_CLOSURE = 'close frame 1000';

/** A real upgrade, and then one text frame a message. Masking and pings are left out. https://www.rfc-editor.org/rfc/rfc6455 */
export function openWebSocket(
  pipe: Pipe,
  url: string,
  accept: SocketServer,
  client: SocketEvents,
  random: Random,
): Channel & { opened: Promise<SocketEnd> } {
  const key = toBase64(Uint8Array.from({ length: 16 }, () => random() * 256));
  const upgrade = { Connection: 'Upgrade', Upgrade: 'websocket' };
  let server: SocketEvents | undefined;
  let over = false;
  let fail: (error: Error) => void;

  const frame = (direction: 'up' | 'down', text: string): void => {
    if (!over)
      pipe.send(direction, { part: 'data', stream: 'websocket', text }, () =>
        (direction === 'up' ? server : client)?.receive(text),
      );
  };
  function end(by: 'client' | 'network', reason: string): void {
    over = true;
    pipe.way.recorder.closed(pipe.id, by);
    server?.closed(reason);
  }
  function close(): void {
    if (over) return;
    pipe.send('up', { part: 'signal', text: NORMAL_CLOSURE }, () => {
      end('client', 'The client closed the socket.');
      pipe.send('down', { part: 'signal', text: NORMAL_CLOSURE }, () =>
        client.closed('The socket is closed.'),
      );
    });
  }

  const opened = new Promise<SocketEnd>((resolve, reject) => {
    fail = reject;
    const head = {
      method: 'GET',
      url,
      headers: { ...upgrade, 'Sec-WebSocket-Version': '13', 'Sec-WebSocket-Key': key },
    };
    pipe.send('up', { part: 'request', head, text: '' }, () => {
      const headers = { ...upgrade, 'Sec-WebSocket-Accept': toBase64(sha1(key + ACCEPT_GUID)) };
      pipe.send('down', { part: 'response', head: { status: 101, headers }, text: '' }, () =>
        resolve({ send: (text) => frame('up', text), close }),
      );
      server = accept((text) => frame('down', text));
    });
  });

  return {
    opened,
    write: (text) => frame('up', text),
    cut() {
      if (over) return;
      pipe.loseAll();
      end('network', 'The connection was cut.');
      fail(new NetworkError('The connection was cut.'));
      client.closed('The connection was cut.');
    },
  };
}
