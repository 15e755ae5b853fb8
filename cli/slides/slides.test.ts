import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { request } from 'undici';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { filesIn } from '@/scripts/files-in.mjs';
import { COMMAND, serveDeck, wirewalk } from '@/test/command';
import { TALK, WORKSHOP } from '@/test/decks';
import { scratchPath } from '@/test/scratch';
import { writeFiles } from '@/test/write-files';

const PATIENTLY = { timeout: 60_000 };
let folder: string, deck: string, out: string;
beforeEach(() => {
  folder = scratchPath('talk');
  [deck, out] = [join(folder, 'deck.md'), join(folder, 'out')];
  writeFiles(folder, TALK);
});

const contentsOf = (root: string) =>
  Object.fromEntries(filesIn(root).map((file) => [file, readFileSync(join(root, file), 'latin1')]));

async function serve() {
  const server = await serveDeck(deck);
  onTestFinished(server.stop);
  return { ...server, page: async () => (await fetch(server.url)).text() };
}

describe('serving', () => {
  test('it serves the deck on loopback, and nothing else from its folder', async () => {
    const { url, page } = await serve();
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    expect(await page()).toContain('<title>Our ticket server</title>');
    for (const path of ['/secret.txt', '/deck.md', '/old.json', '/embed/..%2f..%2fpackage.json'])
      expect([path, (await fetch(url + path)).status]).toEqual([path, 404]);
  });

  test('borrowed exercises have their pages and endpoints', async () => {
    const { url } = await serve();
    const call = { jsonrpc: '2.0', id: 1, method: 'average', params: [2, 4] };
    const reply = await fetch(`${url}/api/rpc`, { method: 'POST', body: JSON.stringify(call) });
    expect(await reply.json()).toMatchObject({ result: 3 });
    expect((await fetch(`${url}/traffic/`)).status).toBe(200);
  });

  test('it refuses another Host or Origin', async () => {
    const { url } = await serve();
    for (const path of ['/', '/deck-saves'])
      for (const headers of [{ host: 'example.com' }, { origin: 'https://example.com' }])
        expect((await request(url + path, { headers })).statusCode).toBe(403);
  });

  test('it reports a mistake, keeps the last good deck, and recovers when a missing image arrives', async () => {
    const { page, stderr } = await serve();
    // Many editors save by renaming a new file over the old one.
    writeFileSync(`${deck}.tmp`, '# Changed\n\n![](new.svg)');
    renameSync(`${deck}.tmp`, deck);
    await expect.poll(stderr, PATIENTLY).toContain(`${deck}:3: There is no file "new.svg"`);
    expect(await page()).toContain('Our ticket server');

    writeFileSync(join(folder, 'new.svg'), TALK['our logo.svg']);
    await expect.poll(page, PATIENTLY).toContain('<title>Changed</title>');
  });
});

describe('--out', () => {
  test('it holds only what the deck needs', () => {
    expect(wirewalk('slides', deck, '--out', out)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('5 slides'),
    });
    expect(readdirSync(out).sort()).toEqual([
      'THIRD-PARTY-NOTICES.txt',
      'embed',
      'icon.svg',
      'index.html',
      'wirewalk-slides.json',
    ]);
    expect(filesIn(out).reduce((sum, file) => sum + statSync(join(out, file)).size, 0)).toBeLessThan(2e6);
  });

  test('a second export drops what is no longer needed, and leaves the user’s files', () => {
    wirewalk('slides', deck, '--out', out);
    writeFileSync(join(out, 'mine.txt'), 'mine');
    const before = filesIn(out);
    writeFileSync(deck, '# Only words');
    expect(wirewalk('slides', deck, '--out', out).status).toBe(0);
    const fresh = join(folder, 'fresh');
    wirewalk('slides', deck, '--out', fresh);
    expect(contentsOf(out)).toEqual({ ...contentsOf(fresh), 'mine.txt': 'mine' });
    expect(filesIn(out).length).toBeLessThan(before.length);
  });

  test('a mistake leaves an earlier export as it was', () => {
    wirewalk('slides', deck, '--out', out);
    const before = contentsOf(out);
    writeFileSync(deck, '# One\n---\n<Slide from="nope" />');
    expect(wirewalk('slides', deck, '--out', out)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/deck\.md:3: There is no workshop slide "nope"\. Choose from: .*resume/),
    });
    expect(contentsOf(out)).toEqual(before);
  });

  test.skipIf(process.platform === 'win32')('so does running out of space', () => {
    wirewalk('slides', deck, '--out', out);
    const before = contentsOf(out);
    writeFiles(folder, { 'big.png': new Uint8Array(3e6), 'deck.md': '![](big.png)' });
    const limited = ['-c', 'ulimit -f 2000; exec "$@"', 'sh', process.execPath, COMMAND];
    expect(spawnSync('sh', [...limited, 'slides', deck, '--out', out], { encoding: 'utf8' })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/Cannot write .*index\.html/),
    });
    expect(contentsOf(out)).toEqual(before);
  });

  test('it does not replace someone else’s index.html', () => {
    writeFiles(out, { 'index.html': 'my home page' });
    expect(wirewalk('slides', deck, '--out', out)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('index.html'),
    });
    expect(contentsOf(out)).toEqual({ 'index.html': 'my home page' });
  });

  test('Postgres comes only with a slide that can use it', { tags: ['full'] }, () => {
    writeFileSync(deck, '<Demo id="hexagonal" story="injection" />');
    expect(wirewalk('slides', deck, '--out', out).status).toBe(0);
    expect(existsSync(join(out, 'pglite/pglite.wasm'))).toBe(true);
  });
});

test('--copy-workshop writes a deck that can be presented, and never overwrites', () => {
  const copy = join(folder, 'new/workshop.md');
  expect(wirewalk('slides', copy, '--copy-workshop').status).toBe(0);
  expect(readFileSync(copy, 'utf8')).toBe(readFileSync(WORKSHOP, 'utf8'));
  expect(wirewalk('slides', copy, '--out', out).stdout).toContain('set "site"');
  expect(readdirSync(out)).toContain('short.html');

  expect(wirewalk('slides', deck, '--copy-workshop')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('exists already'),
  });
  expect(readFileSync(deck, 'utf8')).toBe(TALK['deck.md']);
});

test.each([
  [[], /Name one deck/],
  [['missing.md'], /There is no file missing\.md/],
  [['docs'], /Cannot read docs: it is a folder/],
  [['a.md', '--port', '0', '--out', 'x'], /--port and --out cannot be used together/],
  [['test/released/deck.mdx', '--port', 'x'], /The port must be a number/],
  [['test/released/deck.mdx', '--out', 'package.json'], /is a file/],
])('%j names what is wrong', (args, message) => {
  expect(wirewalk('slides', ...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});
