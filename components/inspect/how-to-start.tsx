import type { ReactNode } from 'react';
import { href } from '../ui/href';
import type { Absence } from './ask-command';

const REASONS: Record<Absence, string> = {
  'no-command':
    'This page shows your own MCP server live, while you call its tools. It needs the wirewalk command, which connects to the server and prints a private URL for this page.',
  'wrong-token':
    'The token in this URL is not the one that the command is using. Each run makes a new token, so open the whole URL that was printed last.',
  ended: 'The command that served this page has ended. Each run prints a new URL.',
};

const COMMANDS = {
  'A server that you start with a command': 'wirewalk inspect -- node server.js',
  'A server with a URL': 'wirewalk inspect http://localhost:3000/mcp',
  'A recording of a host’s traffic, as it grows': 'wirewalk inspect --follow run.jsonl',
};

/** Shown until the page has heard from its command, and in its place if there is none. */
export function HowToStart({ absence }: { absence: Absence | undefined }): ReactNode {
  return (
    <div className="prose mx-auto max-w-2xl px-4 pt-10 pb-20">
      <h1>Inspect your server</h1>
      <p role="status">{absence ? REASONS[absence] : 'Looking for the wirewalk command…'}</p>
      {absence && (
        <>
          <p>Run one of these in a terminal, and open the URL that it prints.</p>
          <dl className="my-6 space-y-4">
            {Object.entries(COMMANDS).map(([use, command]) => (
              <div key={use}>
                <dt className="mb-1 font-sans text-ui text-quiet">{use}</dt>
                <dd className="wire rounded-lg border bg-panel px-4 py-3 text-sm">{command}</dd>
              </div>
            ))}
          </dl>
          <p>
            With nothing installed, you can still{' '}
            <a className="link" href={href('/traffic/')}>
              paste a log
            </a>{' '}
            to have it checked, or run a server in the{' '}
            <a className="link" href={href('/lab/playground/')}>
              playground
            </a>
            .
          </p>
        </>
      )}
    </div>
  );
}
