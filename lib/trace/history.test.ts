import { expect, test } from 'vitest';
import { loadDemo } from '@/demos/registry';
import { makePoster } from '../sim/poster';
import { historyReader, readHistory } from './history';

test('a trace that is read as it grows gives the same history, and keeps its earlier messages', async () => {
  const { trace } = (await makePoster(await loadDemo('mcp-session'), { story: 'progress' })).recording;
  const read = historyReader();
  const histories = trace.entries.map((_, last) =>
    read({ ...trace, entries: trace.entries.slice(0, last + 1) }),
  );
  expect(histories.at(-1)).toEqual(readHistory(trace));
  expect(histories.at(-1).messages[0]).toBe(
    histories.find(({ messages }) => messages.length > 0).messages[0],
  );
});
