import { version } from '../package.json';
import { COMMAND_NAMES, type CommandName } from './args/commands';
import { help } from './args/help';
import { startEarly } from './connect/child';
import { onOutputError, print } from './terminal/output';
import { printableLines } from './terminal/printable';
import { readArgs } from './args/read-args';
import type { Outcome } from './terminal/report';
import { pick } from './args/suggest';

/** It exits by itself, since Postgres or a server's connection would keep the process alive for a while. */
async function finish({ output, code, closing }: Outcome): Promise<void> {
  process.exitCode = code;
  await print(output);
  await closing;
  process.exit();
}

// Each command is imported when it is asked for, so that none waits for the others to load.
async function start(name: CommandName, args: string[]): Promise<void> {
  const [own, server] = splitAtDashes(args);
  if (name === 'record') return (await import('./record/record')).record(readArgs(name, own), server);

  process.stdout.on('error', onOutputError);
  switch (name) {
    case 'serve':
      return print(
        `Wirewalk is running at ${await (await import('./serve/serve')).serve(readArgs(name, args))}\n`,
      );
    case 'check':
      return finish(await (await import('./check/check')).check(readArgs(name, args)));
    case 'probe': {
      const parsed = readArgs(name, own);
      if (parsed.positionals.length === 0) startEarly(server);
      return finish(await (await import('./probe')).probe(parsed, server));
    }
    case 'inspect':
      return print(await (await import('./inspect')).inspect(readArgs(name, own), server));
    case 'story': {
      const parsed = readArgs(name, own);
      if (parsed.positionals.length === 1 && parsed.values.out) startEarly(server);
      return finish(await (await import('./story')).story(parsed, server));
    }
    case 'run':
      return finish({ output: await (await import('./run-demo')).runDemo(readArgs(name, args)), code: 0 });
    case 'render':
      return print(await (await import('./render')).render(readArgs(name, args)));
    case 'slides':
      return (await import('./slides')).slides(readArgs(name, args));
    case 'export':
      return print(`${(await import('./site/export-site')).exportSite(readArgs(name, args))}\n`);
    case 'stdio':
      readArgs(name, args);
      return (await import('./serve/stdio')).serveStdio();
  }
}

/** What follows `--` is a server's command line, even its --help. */
function splitAtDashes(args: string[]): [own: string[], server: string[]] {
  const dashes = args.includes('--') ? args.indexOf('--') : args.length;
  return [args.slice(0, dashes), args.slice(dashes + 1)];
}

async function main(args: string[]): Promise<void> {
  const [first, ...rest] = args;
  if (first === 'help') return main([...rest.slice(0, 1), '--help']);
  const name =
    first === undefined || first.startsWith('-') ? undefined : pick('command', first, COMMAND_NAMES);
  const [own] = splitAtDashes(args);
  if (own.includes('--help') || own.includes('-h')) await print(`${help(name)}\n`);
  else if (own.includes('--version') || first === '-v') await print(`${version}\n`);
  else await start(name ?? 'serve', name ? rest : args);
}

// A failed write to stderr cannot be reported anywhere, and must not change the exit code.
process.stderr.on('error', () => {});

main(process.argv.slice(2)).catch((error: unknown) => {
  process.exitCode = 2;
  // A server that was started would keep the process alive.
  process.stderr.write(printableLines(`wirewalk: ${(error as Error).message}`.split('\n')), () =>
    process.exit(),
  );
});
