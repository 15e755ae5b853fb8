import { build, type BuildOptions, type Plugin } from 'esbuild';
import { workerOf, type LabInfo } from '@/lib/exercise/lab';
import { LIBRARIES, SUBPATHS } from '@/lib/exercise/libraries';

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

/** Every worker starts with this script, and gets the compilers from its `require`. */
const COMPILERS = `import { parse, tokTypes } from 'acorn';
import { transform } from 'sucrase';
self.require = (name) => ({ acorn: { parse, tokTypes }, sucrase: { transform } })[name];`;

function workerSource(ids: string[]): string {
  return `import { startWorker } from '@/labs/runtime/worker';
${ids.map((id, index) => `import lab${index} from '@/labs/${id}';`).join('\n')}
startWorker({ ${ids.map((id, index) => `'${id}': lab${index}`).join(', ')} });`;
}

/** The text of each script that the sandbox runs, by its name: the compilers, a worker for each track, and the libraries. */
export async function bundleRuntime(labs: LabInfo[]): Promise<Map<string, string>> {
  const compilers = await bundle(COMPILERS, { format: 'iife' });
  const scripts = new Map([['compilers', compilers]]);
  for (const name of new Set(labs.map(workerOf))) {
    const ids = labs.filter((lab) => workerOf(lab) === name).map(({ id }) => id);
    scripts.set(name, await bundle(workerSource(ids), { format: 'iife', external: ['acorn', 'sucrase'] }));
  }
  for (const [library, name] of Object.entries(LIBRARIES)) {
    // Both SDKs get their Zod from the worker, so that they share one copy with the learner's code.
    const isZod = library === 'zod';
    const exports = [
      `export * from '${library}';`,
      isZod ? "export { default } from 'zod';" : '',
      ...[...SUBPATHS].map(([path, parent]) =>
        parent === library ? `export * as '${path}' from '${path}';` : '',
      ),
    ].join('\n');
    scripts.set(name, await bundle(exports, { format: 'cjs', external: isZod ? [] : ['zod'] }));
  }
  return scripts;
}
