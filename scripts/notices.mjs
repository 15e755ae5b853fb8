// The licences of the packages that the site, the embed and the command carry.
import { readdirSync, readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { RESOLVING } from './command.mjs';
import { filesIn } from './files-in.mjs';

const PROGRAMS = [
  'cli/main.ts',
  'demos/mcp-apps/app/in-frame.ts',
  'embed/add-still.ts',
  'embed/frame/live.tsx',
  'embed/slides/main.tsx',
  'components/traffic/log-worker.ts',
  'labs/runtime/worker.ts',
  'scripts/labs/run-in-node.ts',
];
/** What gets there by no import of ours: runtimes, styles, fonts and Postgres. */
const UNIMPORTED = [
  '@electric-sql/pglite',
  '@fontsource-variable/inter',
  '@fontsource-variable/jetbrains-mono',
  '@fontsource-variable/source-serif-4',
  '@swc/helpers',
  'next',
  'preact',
  'tailwindcss',
];

/** Next does not say what it has bundled, so esbuild follows the imports of all that runs in a browser. */
async function findImported() {
  const clientFiles = ['app', 'components']
    .flatMap((folder) => filesIn(folder).map((file) => `${folder}/${file}`))
    .filter((file) => /^'use client'/m.test(readFileSync(file, 'utf8')));
  const { metafile } = await build({
    ...RESOLVING,
    entryPoints: [...PROGRAMS, ...clientFiles],
    external: ['next', '*.css'],
    splitting: true,
    outdir: 'unwritten',
    write: false,
    metafile: true,
  });
  return Object.values(metafile.outputs)
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
}

function noticeOf(folder) {
  const {
    name,
    version,
    license,
    author = 'its authors',
  } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8').trim());
  const body =
    texts.join('\n\n') ||
    `Copyright ${author.name ?? author}. The package names its licence, and has no copy of it.`;
  return `${name} ${version} (${license})\n\n${body}`;
}

export async function collectNotices() {
  const folders = new Set([...(await findImported()), ...UNIMPORTED.map((name) => `node_modules/${name}`)]);
  const own = `Wirewalk, and after it the packages that it carries.\n\n${readFileSync('LICENSE', 'utf8').trim()}`;
  const postgres = readFileSync('scripts/postgres-licence.txt', 'utf8').trim();
  return `${[own, ...[...folders].map(noticeOf).sort(), postgres].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
