import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { COMMAND } from './command';

// Runs `wirewalk inspect`, for the command's tests, the page's tests and the benchmark.

const node = (...args: string[]) => ['--', process.execPath, ...args];

export const EVERYTHING = node('node_modules/@modelcontextprotocol/server-everything/dist/index.js', 'stdio');
export const tickets = (...args: string[]) => node('test/inspected/tickets.mjs', ...args);
export const BUILDS = node('test/inspected/tasks.mjs');
export const unruly = (...args: string[]) => node('test/inspected/unruly.mjs', ...args);

export async function startInspect(...args: string[]) {
  const child = spawn(process.execPath, [COMMAND, 'inspect', ...args]);
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (printed += chunk));
  const exited = once(child, 'exit');
  await Promise.race([once(child.stdout, 'data'), exited.then(() => Promise.reject(new Error(printed)))]);
  return {
    url: /http:\S+/.exec(printed)?.[0] ?? '',
    printed: () => printed,
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      await exited;
    },
  };
}
