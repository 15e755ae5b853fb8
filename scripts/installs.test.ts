// Installs the project as a stranger would, in folders that have spaces in their names and no packages.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { sync as spawnSync } from 'cross-spawn';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { bytesOnDisk, INSTALLED_BUDGET_BYTES } from '@/bench/disk';
import { writeStoryFile } from '@/lib/trace/trace-file';
import { version } from '@/package.json';
import { CLOSING, TICKETS } from '@/test/captioned-trace';
import { startServer } from '@/test/command';
import { filesIn } from './files-in.mjs';

const BUILD_MS = 1_800_000;
const WINDOWS = process.platform === 'win32';
const PING = '{"jsonrpc":"2.0","id":1,"method":"ping"}\n';

const root = mkdtempSync(join(tmpdir(), 'wirewalk-'));
afterAll(() => rmSync(root, { recursive: true }), BUILD_MS);

/** Runs a program that must succeed, and gives its output. */
function run(program: string, args: string[], options = {}): string {
  const { status, stdout, stderr } = spawnSync(program, args, {
    encoding: 'utf8',
    maxBuffer: Infinity,
    ...options,
  });
  expect(status, stderr).toBe(0);
  return stdout;
}

function newFolder(): string {
  const folder = mkdtempSync(join(root, 'my docs '));
  writeFileSync(join(folder, 'package.json'), '{}');
  return folder;
}

async function expectPageWithScript(url: string): Promise<void> {
  const page = await (await fetch(url)).text();
  expect(page).not.toMatch(/\r/);
  const [, script = 'no-script'] = /<script[^>]* src="([^"]+)"/.exec(page) ?? [];
  expect((await fetch(new URL(script, url))).status).toBe(200);
}

/** The working tree as a repository, so that what is not yet committed is tried too. */
function makeRepository(): string {
  const folder = join(root, 'repository');
  mkdirSync(folder);
  const git = (...args: string[]) => run('git', ['--git-dir', folder, '--work-tree', '.', ...args]);
  run('git', ['init', '--bare', folder]);
  git('add', '--all');
  git(
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '--no-gpg-sign',
    '--message=Test',
  );
  return `git+${pathToFileURL(folder)}`;
}

/** Git as it is set up on Windows, and a base path that is meant for the user's own site. */
const env = {
  ...process.env,
  GIT_CONFIG_COUNT: '1',
  GIT_CONFIG_KEY_0: 'core.autocrlf',
  GIT_CONFIG_VALUE_0: 'true',
  BASE_PATH: '/not-ours',
};

const sources = { tarball: '', 'git URL': '' };
let packed: string[];

beforeAll(() => {
  const [{ filename, files }] = JSON.parse(
    run('npm', ['pack', '--json', '--pack-destination', root], { env }),
  );
  packed = files.map(({ path }: { path: string }) => path);
  sources.tarball = join(root, filename);
  sources['git URL'] = makeRepository();
}, BUILD_MS);

test('the tarball holds the whole site, the command, and no source', () => {
  const site = filesIn('dist/site').map((file) => `dist/site/${file}`);
  expect(packed.filter((path) => !/^dist\/wirewalk[^/]*\.(js|json|mdx)$/.test(path)).sort()).toEqual(
    ['LICENSE', 'README.md', 'package.json', ...site].sort(),
  );
});

test('npx runs the tarball', () => {
  const args = [
    '--yes',
    '--cache',
    join(root, 'cache'),
    '--package',
    sources.tarball,
    'wirewalk',
    '--version',
  ];
  expect(run('npx', args, { cwd: newFolder() })).toBe(`${version}\n`);
});

describe.each([
  ['tarball', 'in a project'],
  ['tarball', 'globally'],
  // This takes a whole build, so it is done once. The global install has the extra step: see `prepare.mjs`.
  ['git URL', 'globally'],
] as const)('from the %s, %s', (source, where) => {
  const cwd = newFolder();
  const global = where === 'globally';
  const packages = join(cwd, global && !WINDOWS ? 'lib' : '', 'node_modules');
  const bin = join(global ? join(cwd, WINDOWS ? '' : 'bin') : join(packages, '.bin'), 'wirewalk');
  const script = join(packages, 'wirewalk/dist/wirewalk.js');
  const wirewalk = (args: string[], input = '') => run(bin, args, { cwd, input });

  beforeAll(() => {
    const flags = global ? ['--global', '--prefix', cwd] : [];
    run('npm', ['install', '--no-audit', ...flags, sources[source]], { cwd, env });
  }, BUILD_MS);

  test('it brings no other package', () => {
    expect(filesIn(packages).filter((file) => file.endsWith('/package.json'))).toEqual([
      'wirewalk/package.json',
    ]);
  });

  test('it fits its budget on disk', () => {
    expect(bytesOnDisk(join(packages, 'wirewalk'))).toBeLessThanOrEqual(INSTALLED_BUDGET_BYTES);
  });

  test('it serves the site at the root, and probes itself', async () => {
    const { url, stop } = await startServer(undefined, script);
    onTestFinished(stop);
    expect(url).toMatch(/:\d+$/);
    await expectPageWithScript(`${url}/learn/build-a-server/`);
    expect(wirewalk(['probe', `${url}/api/mcp`])).toContain('search_files');
  });

  test('it records its stdio server, and checks the file', () => {
    expect(JSON.parse(wirewalk(['record', '--out', 'run.jsonl', '--', bin, 'stdio'], PING))).toMatchObject({
      id: 1,
    });
    expect(JSON.parse(wirewalk(['check', 'run.jsonl', '--json']))).toMatchObject({ messages: 2 });
  });

  test('it plays a story against its stdio server, checks it, and has the story’s schema', () => {
    writeFileSync(
      join(cwd, 'tools.yaml'),
      'title: Tools\nsteps: [{ send: { method: tools/list }, caption: Listed. }]\n',
    );
    const story = (...flags: string[]) =>
      wirewalk(['story', 'tools.yaml', '--out', 'tools.json', ...flags, '--', bin, 'stdio']);
    expect(story()).toContain('with 1 step');
    expect(story('--check')).toContain('still answers');
    expect(filesIn(packages)).toContain('wirewalk/dist/wirewalk-story.schema.json');
  });

  test('it renders a story as a page and as a picture', () => {
    writeFileSync(join(cwd, 'closing.json'), writeStoryFile(TICKETS, CLOSING));
    for (const out of ['closing.html', 'closing.svg']) {
      wirewalk(['render', 'closing.json', '--out', out]);
      expect(readFileSync(join(cwd, out), 'utf8')).toContain(CLOSING.title);
    }
  });

  test('it serves the page that inspects its stdio server', async () => {
    const { url, stop } = await startServer({}, script, ['inspect', '--', bin, 'stdio']);
    onTestFinished(stop);
    await expectPageWithScript(`${url}/`);
  });

  test('it records a server through its proxy', async () => {
    const server = await startServer(undefined, script);
    onTestFinished(server.stop);
    const out = join(cwd, 'proxied.jsonl');
    const proxy = await startServer({}, script, ['record', '--out', out, `${server.url}/api/mcp`]);
    onTestFinished(proxy.stop);
    expect(wirewalk(['probe', `${proxy.url}/mcp`])).toContain('search_files');
    expect(readFileSync(out, 'utf8')).toContain('search_files');
  });

  test('it runs a story on Postgres', () => {
    expect(wirewalk(['run', 'hexagonal', '--story', 'injection'])).toContain('INSERT INTO prompts');
  });

  test('it copies the workshop, and writes it as a folder', () => {
    wirewalk(['slides', 'talk.md', '--copy-workshop']);
    expect(wirewalk(['slides', 'talk.md', '--out', 'talk'])).toMatch(/^Wrote \d+ slides/);
  });

  test('it exports only the embed, for a story', () => {
    wirewalk(['export', 'small', '--demos', 'none']);
    expect(filesIn(join(cwd, 'small'))).toContain('embed.js');
    expect(bytesOnDisk(join(cwd, 'small'))).toBeLessThan(2_000_000);
  });

  test('it exports for a base path', () => {
    wirewalk(['export', 'public/wirewalk', '--base', '/docs/wirewalk']);
    expect(readFileSync(join(cwd, 'public/wirewalk/index.html'), 'utf8')).toContain(
      'href="/docs/wirewalk/learn/',
    );
  });
});
