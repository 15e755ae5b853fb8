import { networkInterfaces } from 'node:os';
import { judge } from './judge';

if (Object.values(networkInterfaces()).some((addresses) => addresses?.some(({ internal }) => !internal)))
  throw new Error('The client scenarios listen on every interface. Start them with "npm run conformance".');

// The suite hands this to a shell.
const command = `"${process.execPath}" dist/conformance/client.js`;

// It starts all of a revision's clients at once, so on a busy machine each takes much longer than it would alone.
await judge('client', (run, revision) =>
  run('--command', command, '--requirements', revision, '--timeout', '120000'),
);
