// The npm scripts. Each does whatever it needs done first.
import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { addHeadlessShell, ensureBrowser, ensureFirefox } from './browser.mjs';
import { bundle } from './bundle.mjs';
import { checkCompose } from './compose.mjs';
import { checkConformance } from './conformance.mjs';
import { basePath, build, buildEmbed, buildLabs, install, runTool, runToolsTogether } from './steps.mjs';

const [name] = process.argv.splice(2, 1);
const args = process.argv.slice(2);

// A Vitest test is in the everyday run unless it has the tag `full`. A browser test is in it only if it has the tag `@everyday`.
const EVERYDAY = { vitest: ['--tagsFilter=!full'], playwright: ['--grep=@everyday'] };
/** A flag of `test:full`, for when `npm test` has just passed. */
const SKIP_EVERYDAY = '--skip-everyday';

/** The official schemas are not part of the project. This is where `schemas` looks for them by default. */
const SHARED_SCHEMAS = '../shared/mcp-schema';

/** Vitest would take over a minute to import the files in which it then skips every test, so it is given the others. */
function theRest() {
  const list = 'dist/test-files.json';
  runTool('vitest', ['list', '--filesOnly', `--json=${list}`]);
  const files = JSON.parse(readFileSync(list, 'utf8'))
    .map(({ file }) => file)
    .filter((file) => /'full'|@module-tag/.test(readFileSync(file, 'utf8')));
  return { vitest: ['--tagsFilter=full', ...files], playwright: ['--grep-invert=@everyday'] };
}

function runTests({ vitest, playwright }) {
  runTool('vitest', ['run', ...vitest]);
  runTool('@playwright/test', ['test', ...playwright, ...args.filter((arg) => arg !== SKIP_EVERYDAY)]);
}

const TASKS = {
  build,
  async start() {
    await build();
    await import('../dist/wirewalk.js');
  },
  async dev() {
    await install();
    buildLabs();
    await buildEmbed(basePath());
    const stories = spawn(process.execPath, ['scripts/stories.mjs', '--watch'], { stdio: 'inherit' });
    process.on('exit', () => stories.kill());
    stories.unref();
    runTool('next', ['dev', '--hostname', '127.0.0.1', ...args]);
  },
  async test() {
    await build();
    await ensureBrowser();
    addHeadlessShell();
    runTests(EVERYDAY);
  },
  async 'test:unit'() {
    await install();
    runTool('vitest', ['run', '--mode', 'unit', ...EVERYDAY.vitest, ...args]);
  },
  async 'test:full'() {
    await build();
    await ensureBrowser();
    addHeadlessShell();
    ensureFirefox();
    runTests(args.includes(SKIP_EVERYDAY) ? theRest() : { vitest: [], playwright: [] });
  },
  async firefox() {
    await build();
    ensureFirefox();
    runTool('@playwright/test', ['test', '--project=firefox', ...args]);
  },
  async smoke() {
    await build();
    await ensureBrowser();
    runTool('@playwright/test', ['test', 'e2e/smoke.spec.ts']);
  },
  async installs() {
    await install();
    runTool('vitest', ['run', '--mode', 'installs', ...args]);
  },
  async lint() {
    await install();
    await runToolsTogether({ prettier: ['--check', '.'], eslint: ['--max-warnings=0', '.'], typescript: [] });
  },
  async format() {
    await install();
    runTool('prettier', ['--write', '--log-level=warn', '.']);
  },
  async bench() {
    await build();
    await ensureBrowser();
    await bundle('bench/main.ts', 'dist/bench.js');
    await import('../dist/bench.js');
  },
  async conformance() {
    await install();
    await checkConformance();
  },
  async record() {
    await install();
    await bundle('scripts/examples/main.ts', 'dist/record.js');
    await import('../dist/record.js');
  },
  compose: checkCompose,
  async schemas() {
    if (!process.env.MCP_SCHEMA_DIR && !existsSync(SHARED_SCHEMAS)) {
      console.log(
        `Skipped: this check needs the official MCP schemas, and ${SHARED_SCHEMAS} does not exist. To run it, set MCP_SCHEMA_DIR to a folder that has them as <revision>.json.`,
      );
      return;
    }
    process.env.MCP_SCHEMA_DIR ||= SHARED_SCHEMAS;
    await install();
    runTool('vitest', ['run', '--mode', 'schemas', ...args]);
  },
};

await TASKS[name]();
