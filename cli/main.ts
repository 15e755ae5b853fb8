import { parseArgs } from 'node:util';
import { version } from '../package.json';
import { printableLines } from './printable';
import type { Outcome } from './report';

/** It exits by itself, since Postgres or a server's connection would keep the process alive for a while. */
function finish({ output, code }: Outcome): void {
  process.exitCode = code;
  process.stdout.write(output, () => process.exit());
}

// Each command is imported when it is asked for, so that none waits for the others to load.
async function main(all: string[]): Promise<void> {
  const [command, ...rest] = all;
  // What follows `--` is a server's command line, even its --help.
  const dashes = rest.includes('--') ? rest.indexOf('--') : rest.length;
  const [own, server] = [rest.slice(0, dashes), rest.slice(dashes + 1)];
  const help = [command, ...own].some((arg) => arg === '--help' || arg === '-h');
  if (command === 'record' && !help) return (await import('./record')).record(own, server);

  // A reader such as `head` may leave before the output ends.
  process.stdout.on('error', (error: NodeJS.ErrnoException) =>
    process.exit(error.code === 'EPIPE' ? process.exitCode : 1),
  );
  const text = { type: 'string' } as const;
  if (help) process.stdout.write((await import('./help')).HELP);
  else if (command === '--version') console.log(version);
  else if (command === 'check') finish(await (await import('./check')).check(rest));
  else if (command === 'probe') finish(await (await import('./probe')).probe(own, server));
  else if (command === 'stdio') {
    parseArgs({ args: rest });
    (await import('./stdio')).serveStdio();
  } else if (command === 'export') {
    const { exportSite } = await import('./export-site');
    console.log(exportSite(parseArgs({ args: rest, allowPositionals: true }).positionals));
  } else if (command === 'run') {
    const { values, positionals } = parseArgs({
      args: rest,
      allowPositionals: true,
      options: { story: text, revision: text, seed: text, format: text },
    });
    finish({ output: await (await import('./run-demo')).runDemo(positionals, values), code: 0 });
  } else if (command === undefined || command.startsWith('-')) {
    const { values } = parseArgs({ args: all, options: { port: text, host: text } });
    const { serve } = await import('./serve');
    console.log(
      `Wirewalk is running at ${await serve(values.port ?? (process.env.PORT || '3000'), values.host || '127.0.0.1')}`,
    );
  } else throw new Error(`There is no command ${JSON.stringify(command)}. See wirewalk --help.`);
}

main(process.argv.slice(2)).catch((error: unknown) => {
  process.stderr.write(printableLines(`wirewalk: ${(error as Error).message}`.split('\n')));
  process.exitCode = 2;
});
