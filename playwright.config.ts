import { defineConfig } from '@playwright/test';

const IN_FIREFOX = 'firefox*.spec.ts';
/** These open a page for every demo or lesson. Chromium's headless shell opens one in half the time. */
const MATRIX = ['controls.spec.ts', 'pages.spec.ts', 'small-export.spec.ts', 'traces.spec.ts'];
const IN_SHELL = {
  launchOptions: { executablePath: process.env.CHROME_SHELL_PATH ?? process.env.CHROME_PATH },
};

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/serve-site.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 180_000,
  expect: { timeout: 30_000 },
  projects: [
    { name: 'site', testIgnore: [IN_FIREFOX, ...MATRIX] },
    { name: 'matrix', testMatch: MATRIX, use: IN_SHELL },
    // The embed is the same player on Preact, so it must pass the same tests.
    {
      name: 'embed',
      testMatch: ['controls.spec.ts', 'offline.spec.ts', 'player.spec.ts', 'postgres.spec.ts'],
      grepInvert: /@lesson/,
      use: IN_SHELL,
    },
    // The scripts that use Firefox set its path, so `npm test` needs only Chromium.
    ...(process.env.FIREFOX_PATH ? [{ name: 'firefox', testMatch: IN_FIREFOX }] : []),
  ],
  use: {
    baseURL: process.env.WIREWALK_URL,
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: process.env.CHROME_PATH },
  },
});
