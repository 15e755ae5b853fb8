import { expect, test } from 'vitest';
import type { Entry } from '../trace/format';
import { readHistory } from '../trace/history';
import { narrate } from './narrate';

test('a fault that comes with an arrival is told in its place, and other notes are not', () => {
  const arrival = (id: number, note: string): Entry[] => [
    { type: 'sent', at: id * 10, id, exchange: id, from: 'a', to: 'b', part: 'signal', text: 'hello' },
    { type: 'delivered', at: id * 10 + 5, id },
    { type: 'mark', at: id * 10 + 5, actor: 'b', name: note },
  ];
  const entries = [...arrival(1, 'pleased'), ...arrival(2, 'upset')];
  const history = readHistory({ format: 'wirewalk-trace', version: 1, actors: [], entries });
  const notes = { pleased: { text: 'all is well' }, upset: { text: 'it refuses', fault: true } };
  expect(narrate(history, notes, [], 0)).toMatchObject([
    { caption: 'a sends b a signal: “Hello” (`hello`).', message: 1 },
    { caption: 'b reports a problem: it refuses.', message: 2 },
  ]);
});
