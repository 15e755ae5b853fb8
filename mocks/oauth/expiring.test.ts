import { expect, test } from 'vitest';
import { VirtualClock } from '@/lib/sim/clock';
import { Expiring } from './expiring';

test('it drops the oldest when full, and each when its time is up', async () => {
  const clock = new VirtualClock();
  const map = new Expiring<number>(clock, { most: 2, lifeMs: 100 });
  const held = () => ['a', 'b', 'c'].map((key) => map.get(key));
  map.set('a', 1);
  map.set('b', 2);
  await clock.runUntil(99);
  map.set('c', 3);
  expect(held()).toEqual([undefined, 2, 3]);
  await clock.runUntil(100);
  expect(held()).toEqual([undefined, undefined, 3]);
});
