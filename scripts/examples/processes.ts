import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';

export const EXAMPLES = 'examples';

export interface ClientEntry {
  command: string;
  args: string[];
  url: string;
}

export function clientEntry(name: 'local' | 'remote'): ClientEntry {
  return JSON.parse(readFileSync(`${EXAMPLES}/clients/${name}.json`, 'utf8')).mcpServers.example;
}

export interface Running {
  child: ChildProcessWithoutNullStreams;
  stderr(): string;
  /** Rejects if the process ends without having written that to stderr. */
  said(pattern: RegExp): Promise<RegExpExecArray>;
  /** Its exit code, or `null` if a signal ended it. */
  ended: Promise<number | null>;
}

/** Runs a command line that starts with `node`, on this very Node and with only `env` set. */
export function runNode([program, ...args]: string[], env = {}, cwd = EXAMPLES): Running {
  if (program !== 'node') throw new Error(`Expected a command that starts with node, not ${program}.`);
  const child = spawn(process.execPath, args, { cwd, env: env as NodeJS.ProcessEnv });
  let stderr = '';
  let over = false;
  child.stderr.setEncoding('utf8').on('data', (chunk: string) => (stderr += chunk));
  const ended = once(child, 'close').then(([code]) => {
    over = true;
    return code as number | null;
  });
  return {
    child,
    ended,
    stderr: () => stderr,
    async said(pattern) {
      for (;;) {
        const match = pattern.exec(stderr);
        if (match) return match;
        if (over) throw new Error(`${args[0]} ended without writing ${pattern}. It wrote:\n${stderr}`);
        await Promise.race([once(child.stderr, 'data'), ended]);
      }
    },
  };
}

export const HTTP_COMMAND = ['node', 'http.mjs'];

/** Starts the HTTP example on a free port. */
export async function startHttp(
  env = {},
  command = HTTP_COMMAND,
  cwd = EXAMPLES,
): Promise<Running & { port: number }> {
  const running = runNode(command, { ...env, PORT: '0' }, cwd);
  const [, port] = await running.said(/^Listening on .*:(\d+)\n/);
  return { ...running, port: Number(port) };
}
