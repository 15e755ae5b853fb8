// What `npm start`, `npm test` and the rest need done first. It runs before anything is installed,
// so it is plain JavaScript on Node's own modules.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
process.env.NEXT_TELEMETRY_DISABLED = '1';

const SOURCES = [
  'app',
  'cli',
  'components',
  'demos',
  'embed',
  'examples',
  'lib',
  'mocks',
  'scripts',
  'mdx-components.tsx',
  'next.config.mjs',
  'package-lock.json',
];

/** Runs a program with this terminal, and leaves with its status if it fails. */
function run(program, args, options) {
  const { status } = spawnSync(program, args, { stdio: 'inherit', ...options });
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs an installed package's command, without relying on a shell or on PATH. */
export function runTool(name, args) {
  const { bin } = JSON.parse(readFileSync(join('node_modules', name, 'package.json'), 'utf8'));
  run(process.execPath, [
    join('node_modules', name, typeof bin === 'string' ? bin : (bin[name] ?? Object.values(bin)[0])),
    ...args,
  ]);
}

function fingerprint(paths, extra = '') {
  const hash = createHash('sha256').update(extra);
  const files = paths
    .filter(existsSync)
    .flatMap((path) =>
      statSync(path).isDirectory()
        ? readdirSync(path, { recursive: true }).map((file) => join(path, file))
        : path,
    );
  for (const file of files.sort()) {
    if (statSync(file).isFile() && !file.endsWith('.test.ts')) hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** Does `work` unless `stamp` shows that it was done for this very `state`. */
async function unlessDone(stamp, state, work) {
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === state) return;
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
  await unlessDone('node_modules/.wirewalk-stamp', fingerprint(['package-lock.json']), () => {
    console.log('Installing packages…');
    run('npm ci --include=dev --ignore-scripts --loglevel=error', [], { shell: true });
  });
  mkdirSync('public/console', { recursive: true });
  copyFileSync('node_modules/msw/lib/mockServiceWorker.js', 'public/console/mockServiceWorker.js');
  await copyPglite();
}

/** Puts Postgres where the site serves it, for `mocks/postgres/load-pglite.ts` to fetch. */
export async function copyPglite() {
  const from = 'node_modules/@electric-sql/pglite';
  const to = 'public/pglite';
  const { build } = await import('esbuild');
  // As one file, because a browser never asks again for a module's import that has once failed.
  await build({
    entryPoints: [`${from}/dist/index.js`],
    outfile: `${to}/index.js`,
    bundle: true,
    minify: true,
    format: 'esm',
    // Leaves out Node's own modules and the file systems that persist, which we never reach.
    platform: 'node',
    external: [`./${from}/dist/fs/*`],
    logLevel: 'error',
  });
  const binaries = ['pglite.wasm', 'initdb.wasm', 'pglite.data'];
  for (const file of binaries) copyFileSync(`${from}/dist/${file}`, `${to}/${file}`);
  copyFileSync(`${from}/LICENSE`, `${to}/LICENSE`);
  const bytes = binaries.reduce((sum, file) => sum + statSync(`${to}/${file}`).size, 0);
  writeFileSync(`${to}/size.json`, JSON.stringify({ bytes }));
}

export async function buildCommand() {
  const { build } = await import('esbuild');
  const { metafile } = await build({
    entryPoints: { wirewalk: 'cli/main.ts' },
    outdir: 'dist',
    // Each command loads only its own part. `cli/built-site.ts` finds the site from where the parts lie.
    splitting: true,
    chunkNames: 'wirewalk-[name]-[hash]',
    metafile: true,
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    mainFields: ['module', 'main'],
    alias: { 'tough-cookie': './mocks/no-cookies.ts' },
    define: { 'process.env.WIREWALK_BASE_PATH': JSON.stringify(basePath()) },
    banner: { js: '#!/usr/bin/env node' },
    logLevel: 'error',
  });
  for (const file of readdirSync('dist'))
    if (/^wirewalk-.+-[A-Z\d]{8}\.js$/.test(file) && !metafile.outputs[`dist/${file}`])
      rmSync(`dist/${file}`);
}

/** `BASE_PATH` with one slash in front and none behind, however it was typed. */
export function basePath() {
  return (process.env.BASE_PATH ?? '')
    .split('/')
    .filter(Boolean)
    .map((part) => `/${part}`)
    .join('');
}

export async function buildEmbed() {
  await (await import('./embed.mjs')).writeEmbed(basePath());
}

export async function build() {
  await install();
  const missing = ['out/index.html', 'dist/wirewalk.js'].some((file) => !existsSync(file));
  const stamp = 'dist/.stamp';
  if (missing && existsSync(stamp)) writeFileSync(stamp, '');
  await unlessDone(stamp, fingerprint(SOURCES, basePath()), async () => {
    await buildEmbed();
    runTool('next', ['build']);
    await buildCommand();
  });
}
