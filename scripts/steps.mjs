// What `npm start`, `npm test` and the rest need done first. It runs before anything is installed,
// so it is plain JavaScript on Node's own modules.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseBasePath } from './base-path.mjs';
import { filesIn } from './files-in.mjs';
import { packSite } from './pack-site.mjs';
import { PLACEHOLDER, placeSite } from './place-site.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
process.env.NEXT_TELEMETRY_DISABLED = '1';

const SOURCES = [
  'app',
  'cli',
  'components',
  'decks',
  'demos',
  'embed',
  'examples',
  'labs',
  'lib',
  'mocks',
  'public/icon.svg',
  'scripts',
  'servers',
  'LICENSE',
  'mdx-components.tsx',
  'next.config.mjs',
  'package.json',
  'package-lock.json',
  'postcss.config.mjs',
  'tsconfig.json',
];
/** The site as Next built it, before it is given its base path. */
const UNPLACED = 'dist/unplaced';
/** Progress goes there, since `npm pack --json` has a use for stdout. */
const TO_STDERR = ['inherit', 2, 2];
/** Flags of the npm that started us, which ours would inherit and which are not meant for it. */
const OUTER_FLAGS = /^npm_config_(allow_scripts|dry_run|global|json|location|package_lock|workspaces?)$/i;

/** Runs a program with this terminal, and leaves with its status if it fails. */
function run(program, args, options) {
  const { status } = spawnSync(program, args, { stdio: 'inherit', ...options });
  if (status !== 0) process.exit(status ?? 1);
}

/** The script of an installed package's command, so that running it needs no shell and no PATH. */
function scriptOf(name) {
  const { bin } = JSON.parse(readFileSync(join('node_modules', name, 'package.json'), 'utf8'));
  return join('node_modules', name, typeof bin === 'string' ? bin : (bin[name] ?? Object.values(bin)[0]));
}

export function runTool(name, args, options) {
  run(process.execPath, [scriptOf(name), ...args], options);
}

/** Runs tools side by side, each with its arguments, and fails at the end if any did. */
export async function runToolsTogether(tools) {
  const exits = await Promise.all(
    Object.entries(tools).map(([name, args]) =>
      once(spawn(process.execPath, [scriptOf(name), ...args], { stdio: 'inherit' }), 'exit'),
    ),
  );
  if (exits.some(([status]) => status !== 0)) process.exit(1);
}

function fingerprint(paths, extra = '') {
  const hash = createHash('sha256').update(extra);
  const files = paths.flatMap((path) =>
    statSync(path).isDirectory() ? filesIn(path).map((file) => `${path}/${file}`) : path,
  );
  for (const file of files.sort())
    if (!file.endsWith('.test.ts')) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/** Does `work` unless `stamp` shows that it was done for this very `state`, and its `results` are still there. */
async function unlessDone(stamp, state, results, work) {
  if ([stamp, ...results].every(existsSync) && readFileSync(stamp, 'utf8') === state) return;
  // Work that is cut short spoils what was there.
  rmSync(stamp, { force: true });
  await work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, state);
}

export async function install() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Wirewalk needs Node 20.19 or later. This is Node ${process.versions.node}.`);
    process.exit(1);
  }
  await unlessDone('node_modules/.wirewalk-stamp', fingerprint(['package-lock.json']), [], () => {
    console.error('Installing packages…');
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_FLAGS.test(name)));
    // On Windows, npm is a batch file, which only a shell can start.
    run('npm ci --include=dev --ignore-scripts --loglevel=error', [], { shell: true, stdio: TO_STDERR, env });
  });
  run(process.execPath, ['scripts/stories.mjs'], { stdio: TO_STDERR });
  mkdirSync('public/console', { recursive: true });
  copyFileSync('node_modules/msw/lib/mockServiceWorker.js', 'public/console/mockServiceWorker.js');
  await (await import('./pglite.mjs')).copyPglite();
  await (await import('./mcp-app.mjs')).writeMcpApp();
}

export function basePath() {
  return parseBasePath(process.env.BASE_PATH ?? '');
}

export async function buildEmbed(base) {
  await (await import('./embed.mjs')).writeEmbed(base);
}

export function buildLabs() {
  run(process.execPath, ['scripts/labs.mjs'], { stdio: TO_STDERR });
}

async function buildSite() {
  buildLabs();
  await buildEmbed(PLACEHOLDER);
  runTool('next', ['build'], {
    stdio: TO_STDERR,
    env: { ...process.env, BASE_PATH: PLACEHOLDER, NODE_ENV: 'production' },
  });
  rmSync(UNPLACED, { recursive: true, force: true });
  renameSync('out', UNPLACED);
  writeFileSync(
    `${UNPLACED}/THIRD-PARTY-NOTICES.txt`,
    await (await import('./notices.mjs')).collectNotices(),
  );
}

export async function build() {
  const base = basePath();
  await install();
  const sources = fingerprint(SOURCES, process.env.SITE_URL);
  await unlessDone('dist/.site-stamp', sources, [UNPLACED], buildSite);
  await unlessDone(
    'dist/.stamp',
    sources + base,
    ['out/index.html', 'dist/site', 'dist/wirewalk.js'],
    async () => {
      writeFileSync('dist/wirewalk-spots.json', JSON.stringify(placeSite(UNPLACED, 'out', base)));
      packSite('out', 'dist/site');
      // An editor reads this from the package, so it can't be gzipped as the site's copy is.
      copyFileSync('out/story.schema.json', 'dist/wirewalk-story.schema.json');
      await (await import('./command.mjs')).writeCommand(base);
    },
  );
}
