import { WRITERS } from '@/lib/trace/export/formats';

export const HELP = `Usage:
  wirewalk [--port N] [--host ADDRESS]
      Serve the site and its endpoints. The port is N, or $PORT, or 3000.
      Only this machine can connect, unless --host names another address.

  wirewalk check <file> [--json] [--export FILE]
      Say what is wrong in a log of MCP traffic, where, and how to fix it. The file
      - is standard input. --export writes the trace with its secrets taken out.
      Exits with 0, with 1 if there are errors, or with 2 if the log is unreadable.

  wirewalk record --out <file> -- <server command>
      Stand between a host and its stdio server, and write down what passes, for
      check to read. The file holds secrets, and only you can read it.

  wirewalk probe <url> [--header "Name: value"]... [--timeout SECONDS] [--json]
  wirewalk probe [--timeout SECONDS] [--json] -- <server command>
      Connect to a server, list what it offers, and check its answers. It calls no
      tool. Exits with 0, with 1 if there are errors, or with 2 if it cannot connect.

  wirewalk run <demo> [--story ID] [--revision DATE] [--seed N] [--format ${Object.keys(WRITERS).join('|')}]
      Run a demo's script and print what crossed the wire.

  wirewalk export <dir>
      Write the static site, with its embeds, for hosting beside your docs.

  wirewalk stdio
      Be the sample MCP server on stdin and stdout, for a client to start.

  wirewalk --help | --version
`;
