// Playwright drives only its own build of Firefox. These fixtures start the one that readers have, and drive it by WebDriver BiDi.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { test as base, expect } from '@playwright/test';
import { Bidi, Tab } from './bidi';
import { serve } from './hosts';

function newProfile(proxyPort: number) {
  const prefs = {
    'app.normandy.enabled': false,
    'browser.newtabpage.enabled': false,
    'browser.region.network.url': '',
    'browser.startup.homepage_override.mstone': 'ignore',
    'datareporting.policy.dataSubmissionEnabled': false,
    'dom.max_script_run_time': 0,
    'dom.push.connection.enabled': false,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'network.trr.mode': 5,
    // Whatever else it would ask of another host comes to our server, and gets nothing.
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': proxyPort,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': proxyPort,
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
  };
  const profile = mkdtempSync(join(tmpdir(), 'wirewalk-firefox-'));
  const lines = Object.entries(prefs).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
  );
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));
  return profile;
}

/** Firefox picks a free port for BiDi, and prints its address. */
async function readAddress(stderr: Readable): Promise<string> {
  const printed = [];
  for await (const line of createInterface(stderr)) {
    const address = /WebDriver BiDi listening on (\S+)/.exec(line)?.[1];
    if (address) return address;
    printed.push(line);
  }
  throw new Error(`Firefox exited before it could be driven. It printed:\n${printed.join('\n')}`);
}

export const test = base.extend<{ tab: Tab; provoked: RegExp | undefined }, { firefox: Bidi }>({
  /** The errors that a test causes on purpose. */
  provoked: [undefined, { option: true }],

  firefox: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const proxy = await serve('127.0.0.1', (_request, response) => response.writeHead(403).end());
      const profile = newProfile(Number(new URL(proxy.origin).port));
      const flags = ['--headless', '--no-remote', '--remote-debugging-port=0', '--profile', profile];
      const firefox = spawn(process.env.FIREFOX_PATH, flags, { stdio: ['ignore', 'ignore', 'pipe'] });
      const exited = once(firefox, 'exit');
      try {
        const address = await readAddress(firefox.stderr);
        // Firefox would block if the pipe filled up.
        firefox.stderr.resume();
        await use(await Bidi.connect(address));
      } finally {
        firefox.kill();
        await exited;
        proxy.stop();
        rmSync(profile, { recursive: true, maxRetries: 5 });
      }
    },
    { scope: 'worker' },
  ],

  /** A new tab. The test fails on an uncaught error or a console error. */
  tab: async ({ firefox, viewport, provoked }, use) => {
    const errors: string[] = [];
    const keepError = ({ level, text }) => level === 'error' && !provoked?.test(text) && errors.push(text);
    firefox.on('log.entryAdded', keepError);
    const { context } = await firefox.send('browsingContext.create', { type: 'tab' });
    await firefox.send('browsingContext.setViewport', { context, viewport });
    await use(new Tab(firefox, context));
    firefox.off('log.entryAdded', keepError);
    await firefox.send('browsingContext.close', { context });
    expect(errors).toEqual([]);
  },
});
