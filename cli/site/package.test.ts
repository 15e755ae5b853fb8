// The command as it is installed, where the site is stored gzipped.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { bytesOnDisk, copyPackage, INSTALLED_BUDGET_BYTES } from '@/bench/disk';
import { filesIn } from '@/scripts/files-in.mjs';
import { COMMAND, startServer, wirewalk } from '@/test/command';
import { scratchPath } from '@/test/scratch';

const folder = mkdtempSync(join(tmpdir(), 'wirewalk-'));
const command = join(folder, COMMAND);
const installed = (...args: string[]) =>
  spawnSync(process.execPath, [command, ...args], { encoding: 'utf8' });
beforeAll(() => copyPackage(folder), 60_000);
afterAll(() => rmSync(folder, { recursive: true }));

test('the package fits its budget, and the site has no router payloads', () => {
  expect(bytesOnDisk(folder)).toBeLessThanOrEqual(INSTALLED_BUDGET_BYTES);
  expect(
    filesIn('out')
      .filter((file) => file.endsWith('.txt'))
      .sort(),
  ).toEqual(['THIRD-PARTY-NOTICES.txt', 'robots.txt']);
});

test('it exports the same bytes as a clone does', () => {
  const [ours, clones] = [scratchPath('site'), scratchPath('site')];
  expect(installed('export', ours, '--base', '/docs').status).toBe(0);
  wirewalk('export', clones, '--base', '/docs');
  const hashes = (site: string) => JSON.parse(readFileSync(join(site, 'wirewalk-export.json'), 'utf8'));
  expect(hashes(ours)).toEqual(hashes(clones));
});

test('it serves the site to a client that takes gzip, and to one that does not', async () => {
  const { url, stop } = await startServer(undefined, command);
  onTestFinished(stop);
  for (const [accepted, encoding] of [
    ['gzip, br', 'gzip'],
    ['gzip;q=0.5', 'gzip'],
    ['gzip;q=0', null],
    ['identity', null],
  ])
    for (const [path, type] of [
      ['/learn/sse/', 'text/html'],
      ['/embed.js', 'text/javascript'],
      ['/demos.json', 'application/json'],
    ]) {
      const response = await fetch(url + path, { headers: { 'Accept-Encoding': accepted } });
      expect(response.headers.get('Content-Encoding')).toBe(encoding);
      expect(response.headers.get('Content-Type')).toContain(type);
      expect(await response.text()).toBe(readFileSync(`out${path.replace(/\/$/, '/index.html')}`, 'utf8'));
    }
  const etag = (await fetch(`${url}/embed.js`)).headers.get('ETag');
  expect(
    (await fetch(`${url}/embed.js`, { headers: { 'If-None-Match': etag }, cache: 'force-cache' })).status,
  ).toBe(304);
  for (const [path, status] of [
    ['/learn/sse', 307],
    ['/pglite/pglite.wasm', 200],
    ['/embed.js.gz', 404],
  ] as const)
    expect((await fetch(url + path, { method: 'HEAD', redirect: 'manual' })).status).toBe(status);
});

test('it writes a deck with a demo as a folder', () => {
  const [deck, out] = [scratchPath('deck.md'), scratchPath('deck')];
  writeFileSync(deck, '# A talk\n\n---\n\n<Slide from="resume" />\n');
  expect(installed('slides', deck, '--out', out)).toMatchObject({ status: 0, stderr: '' });
  expect(readFileSync(join(out, 'embed/slides.css'))).toEqual(readFileSync('out/embed/slides.css'));
});

test('it renders a page and starts Postgres from its own copy of the site', { tags: ['full'] }, () => {
  const { stdout } = installed('run', 'hexagonal', '--story', 'injection');
  expect(stdout).toContain('INSERT INTO prompts');
  const [trace, page] = [scratchPath('trace.json'), scratchPath('page.html')];
  writeFileSync(trace, stdout);
  expect(installed('render', trace, '--out', page).status).toBe(0);
  expect(readFileSync(page, 'utf8')).toContain('<script');
});
