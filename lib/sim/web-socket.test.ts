import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { VirtualClock } from './clock';
import { Network } from './network';
import { Recorder } from './recorder';

test('an upgrade is answered as RFC 6455 says, and frames then pass both ways', async () => {
  const clock = new VirtualClock();
  const recorder = new Recorder(clock);
  const heard: string[] = [];
  const open = new Network(clock, recorder, 1).webSocket('a', 'b', '/', { latencyMs: 5 }, (send) => ({
    receive: (text) => send(`${text}!`),
    closed() {},
  }));
  void open({ receive: (text) => heard.push(text), closed() {} }).then((socket) => socket.send('hello'));
  await clock.runUntil(100);
  const [asked, answered] = recorder.entries
    .filter((entry) => 'head' in entry)
    .map(({ head }) => head.headers);
  expect(answered['Sec-WebSocket-Accept']).toBe(
    createHash('sha1')
      .update(`${asked['Sec-WebSocket-Key']}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`)
      .digest('base64'),
  );
  expect(heard).toEqual(['hello!']);
});
