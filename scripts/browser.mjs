import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser'];
const PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((name) =>
    join(process.env[name] ?? '', 'Google/Chrome/Application/chrome.exe'),
  ),
];

async function findBrowser() {
  const { chromium } = await import('@playwright/test');
  const onPath = NAMES.flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
  );
  return [process.env.CHROME_PATH, ...onPath, ...PLACES, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

function installBrowser() {
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    spawnSync('apt-get', ['update', '-qq'], options);
    if (
      spawnSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium'], options)
        .status === 0
    )
      return;
  }
  spawnSync(
    process.execPath,
    ['node_modules/@playwright/test/cli.js', 'install', '--no-shell', 'chromium'],
    options,
  );
}

/** Finds a Chrome or Chromium, or installs one, and puts its path in `CHROME_PATH`. */
export async function ensureBrowser() {
  if (!(await findBrowser())) {
    console.log('No Chrome or Chromium found. Installing Chromium…');
    installBrowser();
  }
  const path = await findBrowser();
  if (!path) {
    console.error(
      'The browser tests need Chrome or Chromium, and none could be installed. Do one of these:\n' +
        '  Debian: sudo apt-get install chromium\n' +
        '  Elsewhere: install Google Chrome, or run "npx playwright install chromium"\n' +
        '  If you have one already: set CHROME_PATH to its program file',
    );
    process.exit(1);
  }
  process.env.CHROME_PATH = path;
}
