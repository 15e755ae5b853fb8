import { expect, test } from 'vitest';
import { filesOf, isSolved } from '@/lib/exercise/lab';
import { readLab } from '@/scripts/labs/read-lab';
import { runInNode } from '@/scripts/labs/run-in-node';
import { reasons } from '@/test/labs';
import type { Lab } from './runtime/define-lab';

const IDS = [
  ...['first-tool', 'validate-input', 'tool-errors', 'structured-output', 'resources'],
  ...['prompts', 'progress', 'cancel', 'ask-the-user', 'tasks'],
];

const track = await Promise.all(
  IDS.map(async (id) => {
    const lab: Lab = (await import(`./${id}/index.ts`)).default;
    return { id, lab, info: readLab(id, lab) };
  }),
);

test.each(track.slice(1))('the start and solution of $id meet the earlier labs’ goals', async ({ info }) => {
  const earlier = track.filter((other) => other.info.place < info.place);
  expect(earlier).toHaveLength(IDS.indexOf(info.id));
  for (const version of ['start', 'solution'] as const)
    for (const { id, lab } of earlier) {
      const result = await runInNode(lab, { files: filesOf(info, version) });
      expect([reasons(result), isSolved(result)], `${id}, with the ${version}`).toEqual(['', true]);
    }
});
