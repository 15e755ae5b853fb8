import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const UNATTENDED = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };

function onPath(...names) {
  return names.flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
  );
}

function onWindows(file) {
  return ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((name) =>
    join(process.env[name] ?? '', file),
  );
}

/** Says whether it worked. It takes root on Debian. */
function aptInstall(name) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  spawnSync('apt-get', ['update', '-qq'], UNATTENDED);
  return (
    spawnSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', name], UNATTENDED).status === 0
  );
}

/** Finds a browser in one of `places`, or installs it, and puts its path in the environment `variable`. */
function ensure({ name, variable, places, install, advice }) {
  const find = () => [process.env[variable], ...places].find((path) => path && existsSync(path));
  if (!find()) {
    console.log(`No ${name} found. Installing it…`);
    install();
  }
  const path = find();
  if (!path) {
    const ways = [...advice, `If you have one already: set ${variable} to its program file`];
    console.error(
      [`These tests need ${name}, and none could be installed. Do one of these:`, ...ways].join('\n  '),
    );
    process.exit(1);
  }
  process.env[variable] = path;
}

export async function ensureBrowser() {
  const { chromium } = await import('@playwright/test');
  ensure({
    name: 'Chrome or Chromium',
    variable: 'CHROME_PATH',
    places: [
      ...onPath('chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser'),
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      ...onWindows('Google/Chrome/Application/chrome.exe'),
      chromium.executablePath(),
    ],
    install: () =>
      aptInstall('chromium') ||
      spawnSync(
        process.execPath,
        ['node_modules/@playwright/test/cli.js', 'install', '--no-shell', 'chromium'],
        UNATTENDED,
      ),
    advice: [
      'Debian: sudo apt-get install chromium',
      'Elsewhere: install Google Chrome, or run "npx playwright install chromium"',
    ],
  });
}

/** The longest browser tests are quicker in this smaller build of Chromium. Without it they use the ordinary one. */
export function addHeadlessShell() {
  const find = () => onPath('chromium-headless-shell').find((path) => existsSync(path));
  if (find() || aptInstall('chromium-headless-shell')) process.env.CHROME_SHELL_PATH = find();
}

export function ensureFirefox() {
  ensure({
    name: 'Firefox',
    variable: 'FIREFOX_PATH',
    places: [
      ...onPath('firefox-esr', 'firefox'),
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      ...onWindows('Mozilla Firefox/firefox.exe'),
    ],
    install: () => aptInstall('firefox-esr'),
    advice: ['Debian: sudo apt-get install firefox-esr', 'Elsewhere: install Firefox'],
  });
}
