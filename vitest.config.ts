import { availableParallelism } from 'node:os';
import { defaultExclude, defineConfig } from 'vitest/config';

/** Tests that only the npm script of the same name runs. */
const APART: Record<string, string> = {
  // They read the official schemas, which are not part of the project.
  schemas: 'conformance/schema/*.test.ts',
  // They build the project again, and may replace the build that other tests use.
  installs: 'scripts/installs.test.ts',
};

/** Tests that run the built command or read the built site. `npm run test:unit` leaves them out. */
const NEED_BUILD = ['cli/**', 'scripts/notices.test.ts'];

export default defineConfig(({ mode }) => ({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    include: [APART[mode] ?? '**/*.test.ts'],
    exclude: [
      ...defaultExclude,
      'cache/**',
      ...(APART[mode] ? [] : Object.values(APART)),
      ...(mode === 'unit' ? NEED_BUILD : []),
    ],
    // Write the tag in the test file itself, as an option or a `@module-tag`. `scripts/task.mjs` searches for it.
    tags: [{ name: 'full', description: 'A slow test, which "npm test" leaves to "npm run test:full".' }],
    // Vitest would leave one core idle, which doubles the time on a machine with two.
    maxWorkers: availableParallelism(),
    globalSetup: './test/generate-stories.ts',
    testTimeout: 300_000,
  },
}));
