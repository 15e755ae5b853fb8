import { parseArgs } from 'node:util';
import { WRITERS } from '@/lib/trace/export/formats';
import packageJson from '../package.json';
import { exportSite } from './export-site';
import { runDemo } from './run-demo';
import { serve } from './serve';
import { serveStdio } from './stdio';

const HELP = `Usage:
  wirewalk [--port N] [--host ADDRESS]
      Serve the site and its endpoints. The port is N, or $PORT, or 3000.
      Only this machine can connect, unless --host names another address.

  wirewalk run <demo> [--story ID] [--revision DATE] [--seed N] [--format ${Object.keys(WRITERS).join('|')}]
      Run a demo's script and print what crossed the wire.

  wirewalk export <dir>
      Write the static site, with its embeds, for hosting beside your docs.

  wirewalk stdio
      Be the sample MCP server on stdin and stdout, for a client to start.

  wirewalk --help | --version
`;

async function main([command, ...rest]: string[]): Promise<void> {
  const all = command === undefined ? [] : [command, ...rest];
  const text = { type: 'string' } as const;
  if (all.includes('--help') || all.includes('-h')) process.stdout.write(HELP);
  else if (command === '--version') console.log(packageJson.version);
  else if (command === 'stdio') {
    parseArgs({ args: rest });
    serveStdio();
  } else if (command === 'export') {
    console.log(exportSite(parseArgs({ args: rest, allowPositionals: true }).positionals));
  } else if (command === 'run') {
    const { values, positionals } = parseArgs({
      args: rest,
      allowPositionals: true,
      options: { story: text, revision: text, seed: text, format: text },
    });
    // Postgres, if the run used it, would keep the process alive for a while.
    process.stdout.write(await runDemo(positionals, values), () => process.exit());
  } else if (command === undefined || command.startsWith('-')) {
    const { values } = parseArgs({ args: all, options: { port: text, host: text } });
    console.log(
      `Wirewalk is running at ${await serve(values.port ?? (process.env.PORT || '3000'), values.host || '127.0.0.1')}`,
    );
  } else throw new Error(`There is no command ${JSON.stringify(command)}. See wirewalk --help.`);
}

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(`wirewalk: ${(error as Error).message}`);
  process.exitCode = 2;
});
