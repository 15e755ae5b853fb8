import { defineConfig } from '@playwright/test';

const IN_FIREFOX = 'firefox*.spec.ts';
/** These use the whole browser. The rest use its headless shell, which opens a page in half the time. */
const IN_CHROME = [
  'smoke.spec.ts',
  'clicker.spec.ts',
  'presenter*.spec.ts',
  'lab.spec.ts',
  'lab-sandbox.spec.ts',
];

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
    { name: 'site', testIgnore: [IN_FIREFOX, ...IN_CHROME] },
    {
      name: 'chrome',
      testMatch: IN_CHROME,
      use: { launchOptions: { executablePath: process.env.CHROME_PATH } },
    },
    // The embed is the same player on Preact, so it runs the player's tests too. It tries some controls on only a few demos.
    {
      name: 'embed',
      testMatch: ['controls.spec.ts', 'offline.spec.ts', 'player.spec.ts', 'postgres.spec.ts'],
      grepInvert: /@lesson|@not-in-embed/,
    },
    // The scripts that use Firefox set its path, so `npm test` needs only Chromium.
    ...(process.env.FIREFOX_PATH ? [{ name: 'firefox', testMatch: IN_FIREFOX }] : []),
  ],
  use: {
    baseURL: process.env.WIREWALK_URL,
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: process.env.CHROME_SHELL_PATH ?? process.env.CHROME_PATH },
  },
});
