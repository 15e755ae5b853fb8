import { defaultExclude, defineConfig } from 'vitest/config';

/** These read the official schemas, which are not part of the project, so only `npm run schemas` runs them. */
const SCHEMA_TESTS = 'conformance/schema/*.test.ts';

export default defineConfig(({ mode }) => ({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    ...(mode === 'schemas'
      ? { include: [SCHEMA_TESTS] }
      : { include: ['**/*.test.ts'], exclude: [...defaultExclude, 'cache/**', SCHEMA_TESTS] }),
    testTimeout: 300_000,
  },
}));
