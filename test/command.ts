import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';

export const COMMAND = 'dist/wirewalk.js';

/** Runs the built command to its end. */
export function wirewalk(...args: string[]) {
  return wirewalkReading('', ...args);
}

/** The same, with `input` on its stdin. */
export function wirewalkReading(input: string, ...args: string[]) {
  return spawnSync(process.execPath, [COMMAND, ...args], { input, encoding: 'utf8', maxBuffer: Infinity });
}

/**
 * Makes a child exit when its parent does. Vitest skips `afterAll` in a file whose tests are all filtered out, and a
 * server that was left running would hold Vitest's stderr open.
 */
const EXIT_WITH_PARENT = 'data:text/javascript,process.stdin.on("end", process.exit).resume().unref()';

/** Starts the built command on a free loopback port. With `args`, it is a command other than `serve`. */
export async function startServer(
  env: Record<string, string> = { PORT: '0' },
  command = COMMAND,
  args: string[] = [],
) {
  const child = spawn(process.execPath, ['--import', EXIT_WITH_PARENT, command, ...args], {
    env: { ...process.env, ...env },
  });
  let errors = '';
  child.stderr.on('data', (chunk) => (errors += chunk));
  if (args.length === 0) child.stderr.pipe(process.stderr);
  const failed = once(child, 'exit').then(() =>
    Promise.reject(new Error(`The server did not start. Has "npm run build" been run?\n${errors}`)),
  );
  const [line] = await Promise.race([once(child.stdout, 'data'), failed]);
  return {
    url: /http:\S+(?=\/)/.exec(String(line))?.[0] ?? '',
    stderr: () => errors,
    stop: () => void child.kill(),
  };
}

export function serveDeck(file: string) {
  return startServer({}, COMMAND, ['slides', file, '--port', '0']);
}
