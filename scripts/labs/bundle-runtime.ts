import { build, type BuildOptions, type Plugin } from 'esbuild';
import { LIBRARIES } from '@/lib/exercise/libraries';

/** Zod's error messages in other languages are more than half of its size. */
const ENGLISH_ONLY: Plugin = {
  name: 'zod-in-english',
  setup: (bundler) =>
    bundler.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
    })),
};

async function bundle(contents: string, options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    minify: true,
    platform: 'browser',
    target: 'es2022',
    legalComments: 'none',
    plugins: [ENGLISH_ONLY],
    ...options,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join('');
}

/** The text of each script that the sandbox runs, by its name: the worker, and the libraries that it loads on demand. */
export function bundleRuntime(workerEntry: string): Promise<[name: string, text: string][]> {
  const libraries = Object.entries(LIBRARIES).map(async ([library, name]): Promise<[string, string]> => {
    // Both SDKs get their Zod from the worker, so that they share one copy with the learner's code.
    const isZod = library === 'zod';
    const exports = `export * from '${library}'; ${isZod ? "export { default } from 'zod';" : ''}`;
    return [name, await bundle(exports, { format: 'cjs', external: isZod ? [] : ['zod'] })];
  });
  const worker = bundle(workerEntry, { format: 'iife' }).then((text): [string, string] => ['worker', text]);
  return Promise.all([worker, ...libraries]);
}
