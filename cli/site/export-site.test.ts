import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createHash } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { bytesOnDisk, EXPORT_BUDGET_BYTES } from '@/bench/disk';
import { filesIn } from '@/scripts/files-in.mjs';
import { placeSite } from '@/scripts/place-site.mjs';
import { COMMAND, wirewalk } from '@/test/command';
import { scratchPath } from '@/test/scratch';

let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'wirewalk-'))));
afterEach(() => rmSync(folder, { recursive: true }));

test('a second export replaces the first, and leaves the user’s files', () => {
  expect(wirewalk('export', folder)).toMatchObject({ status: 0, stdout: expect.stringContaining(folder) });
  const manifest = JSON.parse(readFileSync(join(folder, 'wirewalk-export.json'), 'utf8'));
  for (const file of ['embed.js', 'retired.js']) {
    writeFileSync(join(folder, file), 'older');
    manifest.files[file] = createHash('sha256').update('older').digest('hex');
  }
  writeFileSync(join(folder, 'wirewalk-export.json'), JSON.stringify(manifest));
  writeFileSync(join(folder, 'mine.json'), '{}');

  expect(wirewalk('export', folder).status).toBe(0);
  expect(readFileSync(join(folder, 'embed.js'))).toEqual(readFileSync('out/embed.js'));
  expect(['retired.js', 'mine.json'].map((file) => existsSync(join(folder, file)))).toEqual([false, true]);
});

function expectWholeSite() {
  expect(filesIn(folder).sort()).toEqual([...filesIn('out'), 'wirewalk-export.json'].sort());
  expect(
    filesIn('out').filter(
      (file) => !readFileSync(join('out', file)).equals(readFileSync(join(folder, file))),
    ),
  ).toEqual([]);
}

test(
  'an export that is killed half way through a file does not block the next, even for another base',
  { tags: ['full'] },
  () => {
    for (const write of [1, 300]) {
      const killer = `const fs = process.getBuiltinModule('fs'), { writeFileSync } = fs;
      let writes = 0;
      fs.writeFileSync = (path, content, options) => {
        if (++writes < ${write}) return writeFileSync(path, content, options);
        writeFileSync(path, content.slice(0, 10), options);
        process.kill(process.pid, 'SIGKILL');
      };
      process.getBuiltinModule('module').syncBuiltinESMExports();`;
      const preload = `--import=data:text/javascript,${encodeURIComponent(killer)}`;
      const killed = spawnSync(process.execPath, [
        preload,
        COMMAND,
        'export',
        folder,
        '--base',
        `/try${write}`,
      ]);
      expect([killed.status === 0, String(killed.stderr)]).toEqual([false, '']);
    }
    expect(wirewalk('export', folder).status).toBe(0);
    expectWholeSite();
  },
);

test.runIf(process.platform !== 'win32')(
  'an export that runs out of space says so, and can be retried',
  () => {
    const limited = ['-c', 'ulimit -f 2000; exec "$@"', 'sh', process.execPath, COMMAND, 'export', folder];
    expect(spawnSync('sh', limited, { encoding: 'utf8' })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/Cannot write .*: the file is over the size limit/),
    });
    expect(wirewalk('export', folder).status).toBe(0);
    expectWholeSite();
  },
);

test(
  'with --base it writes what a build with that BASE_PATH would, over an export for another path',
  { tags: ['full'] },
  () => {
    const built = scratchPath('out');
    placeSite('dist/unplaced', built, '/docs/wirewalk');
    for (const base of ['/elsewhere', 'docs/wirewalk/'])
      expect(wirewalk('export', folder, '--base', base).status).toBe(0);
    expect(readFileSync(join(folder, 'index.html'), 'utf8')).toContain('href="/docs/wirewalk/learn/');
    expect(
      filesIn(built).filter(
        (file) => !readFileSync(join(built, file)).equals(readFileSync(join(folder, file))),
      ),
    ).toEqual([]);
  },
);

test('--demos none fits its budget, even over a whole export', () => {
  wirewalk('export', folder);
  expect(wirewalk('export', folder, '--demos', 'none').status).toBe(0);
  expect(bytesOnDisk(folder)).toBeLessThanOrEqual(EXPORT_BUDGET_BYTES);
  expect(readdirSync(folder).sort()).toEqual([
    'THIRD-PARTY-NOTICES.txt',
    'embed',
    'embed.d.ts',
    'embed.js',
    'icon.svg',
    'wirewalk-export.json',
  ]);
});

test.each([
  [['--demos', 'sse-stream, oauth'], ['oauth', 'sse-stream'], []],
  [['--demos', 'guards'], ['guards'], ['pglite']],
  [['--demos', 'mcp-apps'], ['mcp-apps'], ['mcp-app']],
  [['--labs', 'first-tool'], ['first-tool'], ['lab-runtime']],
])('%j writes only %j, and only the large folders %j', (flags, ids, folders) => {
  expect(wirewalk('export', folder, ...flags).status).toBe(0);
  const written = filesIn(folder).flatMap((file) => /^embed\/\w+\/([\w-]+)/.exec(file)?.[1] ?? []);
  expect([...new Set(written)].sort()).toEqual(ids);
  expect(
    ['pglite', 'mcp-app', 'lab-runtime', '_next'].filter((name) => existsSync(join(folder, name))),
  ).toEqual(folders);
});

test('with all demos and labs, only what is for slides and authors is left out of the embed’s folder', () => {
  wirewalk('export', folder, '--demos', 'all', '--labs', 'all');
  const { common, engine, demos } = JSON.parse(readFileSync('out/embed/slides.json', 'utf8'));
  const forSlides = [common, engine, ...Object.values(demos)].flat();
  const leftOut = filesIn('out/embed').filter((file) => !existsSync(join(folder, 'embed', file)));
  expect(leftOut.filter((file) => !forSlides.includes(file))).toEqual([
    'add-still.js',
    'parts.json',
    'slides.json',
  ]);
});

test.each([
  [['--demos', 'sse-stream,oath'], /no demo "oath". Did you mean "oauth"/],
  [['--labs', 'zzzzzz'], /no lab "zzzzzz". Choose from: .*first-tool/],
  [['--demos', ''], /--demos needs ids/],
])('%j is refused before anything is written', (flags, message) => {
  expect(wirewalk('export', folder, ...flags)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
  expect(readdirSync(folder)).toEqual([]);
});

test.each(['https://example.com/docs', 'C:/Program Files/Git/docs', './docs', '/a"b', '/100%'])(
  '--base %s is refused',
  (base) => {
    expect(wirewalk('export', folder, '--base', base)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('A base path is'),
    });
    expect(readdirSync(folder)).toEqual([]);
  },
);

test('it writes nothing where it would replace a file that is not its own', () => {
  writeFileSync(join(folder, 'index.html'), 'my home page');
  expect(wirewalk('export', folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('index.html'),
  });
  expect(readdirSync(folder)).toEqual(['index.html']);
  expect(readFileSync(join(folder, 'index.html'), 'utf8')).toBe('my home page');
});

test.each([
  [[], /Name one folder/],
  [['out/inner'], /built site itself/],
  [['package.json'], /is a file/],
])('%j names what is wrong', (args, message) => {
  expect(wirewalk('export', ...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});
