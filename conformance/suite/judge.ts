import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import type { Revision } from '@/lib/protocol/mcp/revisions';
import { filesIn } from '@/scripts/files-in.mjs';
import { FINISHED } from './finished';
import { JUDGED_REVISIONS, scenariosOf, SUITE, type Leg } from './requirements';

interface Check {
  id: string;
  status: 'SUCCESS' | 'FAILURE' | 'WARNING' | 'SKIPPED' | 'INFO';
  description: string;
  errorMessage?: string;
}

/** Runs the suite once, with these arguments. */
type RunSuite = (...args: string[]) => Promise<void>;

/** The text of each file of this name that the suite saved for a scenario. */
function savedFiles(folder: string, scenario: string, name: string): string[] {
  const saved = new RegExp(`^(server-)?${scenario}-\\d{4}-\\d\\d-\\d\\dT[^/]*/${name}$`);
  return filesIn(folder)
    .filter((path) => saved.test(path))
    .map((path) => readFileSync(`${folder}/${path}`, 'utf8'));
}

/** When the suite runs many clients at once, it ignores how each one ended. Ours says when it has finished. */
function crashesOf(folder: string, scenario: string): string[] {
  if (savedFiles(folder, scenario, 'stdout.txt').every((text) => text.includes(FINISHED))) return [];
  return [`The client did not finish. ${savedFiles(folder, scenario, 'stderr.txt').join('')}`];
}

/** Stricter than the suite: a warning counts, and so does a scenario that was skipped or checked nothing. */
function faultsOf(checks: Check[]): string[] {
  const faults = checks
    .filter(({ status }) => status === 'FAILURE' || status === 'WARNING')
    .map(({ status, id, errorMessage, description }) => `${status} ${id}: ${errorMessage ?? description}`);
  return faults.length > 0 || checks.some(({ status }) => status === 'SUCCESS')
    ? faults
    : ['Nothing was checked.'];
}

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

/** Has `play` run one leg's scenarios for each revision, then reads what the suite saved and prints the score. */
export async function judge(
  leg: Leg,
  play: (run: RunSuite, revision: Revision) => Promise<void>,
): Promise<void> {
  for (const revision of JUDGED_REVISIONS) {
    const folder = `dist/conformance/${leg}-${revision}`;
    mkdirSync(folder, { recursive: true });
    const log = openSync(`${folder}/log.txt`, 'w');
    const run: RunSuite = async (...args) => {
      const suite = spawn(
        process.execPath,
        [`${SUITE}/dist/index.js`, leg, ...args, '--output-dir', folder],
        {
          stdio: ['ignore', log, log],
        },
      );
      const [status] = await once(suite, 'exit');
      if (status !== 0) fail(`The suite failed with ${args.join(' ')}. See ${folder}/log.txt.`);
    };
    const { required, unscored } = scenariosOf(revision, leg);
    await play(run, revision);
    closeSync(log);

    const score = (scenarios: string[]): string => {
      const passed = scenarios.filter((scenario) => {
        const checks = savedFiles(folder, scenario, 'checks.json').flatMap(
          (text) => JSON.parse(text) as Check[],
        );
        const faults = [...faultsOf(checks), ...crashesOf(folder, scenario)];
        for (const fault of faults) fail(`${scenario}: ${fault}`);
        return faults.length === 0;
      });
      return `${passed.length} of ${scenarios.length}`;
    };
    console.log(`${leg} ${revision}: ${score(required)} required, ${score(unscored)} unscored`);
  }
}
