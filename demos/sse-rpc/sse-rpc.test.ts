import { expect, test } from 'vitest';
import { describe } from '@/lib/trace/describe';
import { MARK } from '@/lib/trace/format';
import { play } from '@/test/play';
import { sseRpc } from '.';
import { EXAMPLES } from './examples';

/** The labels of what came down the streams, after each one's address. */
function streamed({ history }: Awaited<ReturnType<typeof play>>): string[] {
  return history.messages
    .filter(({ part, text }) => part === 'chunk' && text.startsWith('data:'))
    .map((message) => describe(message).label);
}

test('an edited message is POSTed to the address given, and answered on the stream', async () => {
  const text = EXAMPLES['A quick call'].replace('[1, 2, 4]', '[40, 2]');
  const run = await play(sseRpc, { inputs: [[500, 'send', text]] });
  const [stream, post] = run.history.exchanges.values();
  expect(post?.request).toMatchObject({ text, head: { method: 'POST' } });
  expect(stream?.replies[1]?.text).toBe(`event: endpoint\ndata: ${post?.request.head.url}\n\n`);
  expect(post?.replies).toMatchObject([{ head: { status: 202 }, text: '' }]);
  expect(streamed(run)).toEqual(['result #1']);
  expect(run.heardBy('client')).toEqual([{ jsonrpc: '2.0', id: 1, result: 42 }]);
});

test.each([
  [EXAMPLES['A typo'], 'error -32601 #3'],
  ['{"jsonrpc": ', 'error -32700 #null'],
])('%s is accepted, and its error comes on the stream', async (text, error) => {
  const run = await play(sseRpc, { inputs: [[500, 'send', text]] });
  expect(run.labels).toContain('202 Accepted');
  expect(streamed(run)).toEqual([error]);
});

test('progress and notifications share the stream, ahead of the one reply', async () => {
  const run = await play(sseRpc, { story: 'progress' });
  expect(streamed(run)).toEqual([
    'progress 1/4',
    'progress 2/4',
    'file_changed',
    'progress 3/4',
    'progress 4/4',
    'result #2',
  ]);
  expect(run.marks(MARK.progress).map(({ progress }) => progress)).toEqual([1, 2, 3, 4]);
});

test('cancelling stops the reports', async () => {
  const run = await play(sseRpc, {
    story: 'progress',
    inputs: [[1600, 'send', EXAMPLES['Cancel that job']]],
  });
  expect(streamed(run).filter((label) => !label.startsWith('error'))).toEqual(['progress 1/4']);
});

test('after a cut the client reconnects with nothing to resume from, and the reply never comes', async () => {
  const run = await play(sseRpc, { story: 'lost' });
  const opens = [...run.history.exchanges.values()].filter(({ request }) => request.head.method === 'GET');
  expect(opens.map(({ request }) => request.head.headers['Last-Event-ID'])).toEqual([undefined, undefined]);
  expect(streamed(run)).toEqual(['progress 1/4', 'progress 2/4']);
  expect(run.marks(MARK.progress).at(-1)).toMatchObject({ progress: 2, failed: true });
});

test('the address is good only while its stream is open', async () => {
  const call = EXAMPLES['A quick call'];
  const run = await play(sseRpc, {
    inputs: [
      [0, 'send', call],
      [100, 'connect'],
      [400, 'disconnect'],
      [600, 'send', call],
    ],
  });
  expect(run.marks('nowhere')).toHaveLength(1);
  expect(run.labels.at(-1)).toMatch(/^404/);
  expect(streamed(run)).toEqual([]);
});
