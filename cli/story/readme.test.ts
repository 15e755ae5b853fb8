import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { wirewalk } from '@/test/command';
import { storyOf } from '@/test/story';

test('the README’s picture is what its story makes from the example server', async () => {
  const story = storyOf(readFileSync('docs/example-story.yaml', 'utf8'));
  const picture = join(story.folder, 'story.svg');
  expect(await story.run('--', process.execPath, 'examples/stdio.mjs')).toMatchObject({ status: 0 });
  expect(wirewalk('render', story.out, '--out', picture, '--animate').status).toBe(0);
  await expect(readFileSync(picture, 'utf8')).toMatchFileSnapshot('../../docs/example-story.svg');
});
