// Builds the `wirewalk` command into `dist/`, with all that it imports.
import { copyFileSync, readdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'esbuild';

/** How every bundle of the command resolves its imports. */
export const RESOLVING = {
  bundle: true,
  platform: 'node',
  format: 'esm',
  mainFields: ['module', 'main'],
  alias: { 'tough-cookie': './mocks/no-cookies.ts' },
  // MSW imports it only for GraphQL handlers, and we have none.
  external: ['graphql'],
  plugins: [
    {
      name: 'site-pglite',
      setup: (bundler) =>
        bundler.onResolve({ filter: /\/load-pglite$/ }, () => ({ path: resolve('cli/site/site-pglite.ts') })),
    },
  ],
  logLevel: 'error',
};

export async function writeCommand(basePath) {
  const { metafile } = await build({
    ...RESOLVING,
    entryPoints: { wirewalk: 'cli/main.ts' },
    outdir: 'dist',
    // Each command loads only its own part. `cli/site/built-site.ts` finds the site from where the parts lie.
    splitting: true,
    chunkNames: 'wirewalk-[name]-[hash]',
    metafile: true,
    target: 'node20',
    define: { 'process.env.WIREWALK_BASE_PATH': JSON.stringify(basePath) },
    // A CommonJS package asks for Node's own modules by `require`, which a module lacks.
    banner: { js: '#!/usr/bin/env node\nconst require = process.getBuiltinModule;' },
  });
  copyFileSync('app/slides/_decks/workshop.mdx', 'dist/wirewalk-workshop.mdx');
  for (const file of readdirSync('dist'))
    if (/^wirewalk-.+-[A-Z\d]{8}\.js$/.test(file) && !metafile.outputs[`dist/${file}`])
      rmSync(`dist/${file}`);
}
