import { expect, test } from 'vitest';
import { BUILDS } from '@/test/inspect';
import { inspected } from '@/test/inspect-api';

test('a call that becomes a task is followed, answered and cancelled', async () => {
  const page = await inspected(...BUILDS);
  await page.untilStatus('connected');
  const built = await page.callTool('build', { how: 'finish' });
  expect(built).toMatchObject({ state: 'done', result: { content: [{ text: 'Built.' }] } });
  expect(page.textAt(page.log.locate(built).reply)).toContain('Built.');

  await page.startTool('build', { how: 'ask' });
  await page.until(() => page.questions.length > 0);
  await page.act({ type: 'answer', question: page.questions[0].id, action: 'accept', content: {} });
  expect((await page.untilAnswered()).result).toMatchObject({ content: [{ text: 'You chose accept.' }] });

  await page.startTool('build', { how: 'hang' });
  await page.until(() => page.calls[0].text.includes('Compiling.'));
  expect(page.log.findings()).toEqual([]);
  await page.act({ type: 'cancel', call: page.calls[0].id });
  await page.until(() => page.wire().includes('tasks/cancel'));
  expect(await page.untilAnswered()).toMatchObject({ state: 'cancelled' });

  expect(await page.callTool('build', { how: 'crash' })).toMatchObject({
    text: 'Error -32603: The disk is full.',
  });
  expect(page.log.findings()).toMatchObject([
    { message: expect.stringContaining('The task of `build` failed') },
  ]);
});
